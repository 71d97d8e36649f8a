package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"time"

	"bayeslab/tools/internal/drive"
	"bayeslab/tools/internal/site"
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
	tab.Open(b.serveWatchedSite())
	tab.WaitFor("[data-pad=painted]")
	tab.Click(`nav [href="#teach"]`)
	tab.WaitFor(`[href="#teach"][aria-current=page]`)
	tab.Do(heartbeat)
	peak = 0
	inPage := learn(tab, path, func() {
		peak = max(peak, float64(tab.MemoryInUse().Total()))
		time.Sleep(200 * time.Millisecond)
	})
	time.Sleep(time.Second) // for whatever follows the report
	longest := milliseconds(drive.Eval[float64](tab, "longest"))
	report("the page: the same", inPage, max(peak, float64(tab.MemoryInUse().Total())))
	note("its report", "%s", strings.SplitN(tab.Text("#mailbox-report"), "\n", 2)[0])
	ratio := float64(inPage) / float64(took)
	b.judge("the page's time, against the command's", fmt.Sprintf("%.2f×", ratio), "at most 3.5×", ratio <= 3.5)
	b.within("the longest that the page was held up", longest, 50*time.Millisecond)
}

// heartbeat keeps the longest time for which a due timer had to wait.
const heartbeat = `window.longest = 0; {
	const interval = 10;
	let last = performance.now();
	setInterval(() => { const now = performance.now(); longest = Math.max(longest, now - last - interval); last = now }, interval);
}`

// serveWatchedSite serves the site with a worker that reports its memory, and so without the offline copy, which checks each file.
func (b *bench) serveWatchedSite() (url string) {
	files := site.Files("dist")
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case strings.HasPrefix(r.URL.Path, "/assets/jobs."):
			w.Header().Set("Content-Type", "text/javascript")
			fmt.Fprintf(w, "%s%s", drive.WatchWorkerMemory, must(os.ReadFile(filepath.Join("dist", r.URL.Path))))
		case r.URL.Path == "/worker.js":
			http.NotFound(w, r)
		default:
			files.ServeHTTP(w, r)
		}
	}))
	b.Cleanup(server.Close)
	return server.URL + "/"
}
