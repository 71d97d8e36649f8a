package main

import (
	"fmt"
	"net/http/httptest"
	"slices"
	"strings"
	"time"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/performance"

	"bayeslab/tools/internal/drive"
	"bayeslab/tools/internal/site"
)

func (b *bench) serveSite() (url string) {
	server := httptest.NewServer(must(site.Handler("dist")))
	b.Cleanup(server.Close)
	return server.URL + "/"
}

func (b *bench) page() {
	url := b.serveSite()
	b.firstVisit(url)

	tab := drive.Launch(b)
	tab.Open(url)
	tab.WaitFor("[data-pad=painted]")
	tab.Wait("navigator.serviceWorker.controller")
	b.idle(tab)
	b.pointer(tab)
	b.scales("a 1.2-megapixel JPEG, dropped", 3, func(factor int) work {
		path := b.write(fmt.Sprint(factor, ".jpg"), photograph(factor*usualPixels))
		return func() time.Duration {
			tab.Click("#clear")
			return timed(func() { tab.Drop(path); tab.WaitFor("#pad .photo") })()
		}
	})

	tab.Open(url + "#mail")
	b.within("the first 100 kB paste, to its verdict", paste(tab, prose(usualPaste))(), 50*time.Millisecond)
	b.scales("a 100 kB paste", 5, func(factor int) work { return paste(tab, prose(factor*usualPaste)) })
	note("1 MB of Chinese", "%s", brief(best(3, paste(tab, strings.Repeat("请于周五前把季度报告发给财务部，谢谢。\n", 1_000_000/58)))[0]))

	tab.Open(url + "#teach")
	b.scales("a 5 MB mbox, learned", 2, func(factor int) work {
		path := b.mailbox(factor * usualMailbox)
		return func() time.Duration {
			defer func() {
				tab.Click("#lessons button")
				tab.WaitText("#lesson-count", "Nothing yet")
			}()
			return learn(tab, path, func() {})
		}
	})
}

func (b *bench) firstVisit(url string) {
	var paints, verdicts []time.Duration
	for range 3 {
		tab := drive.Launch(b)
		tab.Inject(`new MutationObserver(() => window.readyAt ??= performance.now()).observe(document, {subtree: true, attributeFilter: ["data-ready"]})`)
		slow := &network.Conditions{Latency: 60, DownloadThroughput: 9e6 / 8, UploadThroughput: 9e6 / 8}
		drive.Call(tab, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{MatchedNetworkConditions: []*network.Conditions{slow}})
		tab.Open(url)
		paints = append(paints, milliseconds(drive.Eval[float64](tab, `performance.getEntriesByName("first-contentful-paint")[0].startTime`)))
		verdicts = append(verdicts, milliseconds(drive.Eval[float64](tab, `readyAt`)))
		tab.Visit("about:blank")
	}
	b.within("first paint at 9 Mbit/s and 60 ms, worst of 3", slices.Max(paints), 500*time.Millisecond)
	b.within("first verdict, the same", slices.Max(verdicts), 2500*time.Millisecond)
}

func (b *bench) idle(tab *drive.Tab) {
	drive.Call(tab, performance.Enable, performance.EnableParams{})
	busy := func() float64 {
		metrics := drive.Call(tab, performance.GetMetrics, struct{}{}).Metrics
		return metrics[slices.IndexFunc(metrics, func(m *performance.Metric) bool { return m.Name == "TaskDuration" })].Value
	}
	time.Sleep(time.Second)
	before := busy()
	time.Sleep(5 * time.Second)
	share := (busy() - before) / 5
	b.judge("main thread while idle", fmt.Sprintf("%.2f%%", 100*share), "1%", share < 0.01)
}

// watch times each event of a kind, from the start of its dispatch until the page has handled it and is laid out again.
const watch = `if (!window.times) {
	let start;
	addEventListener(%[1]s, () => start = performance.now(), {capture: true});
	addEventListener(%[1]s, () => { %[2]s; times.push(performance.now() - start) });
}
window.times = []`

// paste times the page's part of a paste, and not the browser's laying out of the text box.
func paste(tab *drive.Tab, text string) work {
	return func() time.Duration {
		tab.Do(fmt.Sprintf(watch, `"input"`, ""))
		tab.Paste(text, "")
		return milliseconds(drive.Eval[float64](tab, "times.at(-1)"))
	}
}

// learn teaches a mailbox in the page, and calls meanwhile until that is done.
func learn(tab *drive.Tab, path string, meanwhile func()) time.Duration {
	tab.Choose("#mailbox-file", path)
	tab.WaitFor("#mailbox-kind:not([hidden])")
	return timed(func() {
		for tab.Click("#mailbox-ham"); !strings.Contains(tab.Text("#mailbox-report"), "Learned"); time.Sleep(20 * time.Millisecond) {
			meanwhile()
		}
	})()
}
