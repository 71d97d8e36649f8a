package main

import (
	"fmt"
	"runtime"
	"strings"
	"syscall"
	"time"

	"bayeslab/tools/internal/drive"
)

const memoryTarget = 300e6

func (b *bench) gigabyte() {
	path := b.mailbox(1e9)
	report := func(what string, took time.Duration, memory float64) {
		b.judge(what, fmt.Sprintf("%s, in %.0f MB", brief(took), memory/1e6), "300 MB", memory < memoryTarget)
	}

	var peak float64
	took := timed(func() {
		_, state := execute(nil, 0, b.tools, "teach", "-profile", b.path("profile"), "-ham", path)
		if peak = float64(state.SysUsage().(*syscall.Rusage).Maxrss); runtime.GOOS != "darwin" {
			peak *= 1024
		}
	})()
	report("tools teach: a 1 GB mbox", took, peak)

	tab := drive.Launch(b)
	tab.Inject(drive.WatchMemory)
	tab.Open(b.serveSite())
	tab.WaitFor("[data-pad=painted]")
	tab.Click(`nav [href="#teach"]`)
	tab.WaitFor(`[href="#teach"][aria-current=page]`)
	tab.Do(`window.longest = 0; new PerformanceObserver(tasks => longest = Math.max(longest, ...tasks.getEntries().map(t => t.duration))).observe({type: "longtask"})`)
	peak = 0
	took = learn(tab, path, func() {
		peak = max(peak, float64(tab.Memory().Total()))
		time.Sleep(time.Second)
	})
	report("the page: the same", took, max(peak, float64(tab.Memory().Total())))
	note("its report", "%s", strings.SplitN(tab.Text("#mailbox-report"), "\n", 2)[0])
	note("the longest that the page was held up", "%s", brief(milliseconds(drive.Eval[float64](tab, "longest"))))
}
