package main

import (
	"fmt"
	"time"

	"bayeslab/tools/internal/drive"
)

// listing times the Mail view's list of a mailbox beside the command's judging of it.
func (b *bench) listing() {
	path := b.mailbox(2 * usualMailbox)
	command := timed(func() { b.run("mail", path) })()

	tab := drive.Launch(b)
	tab.Open(b.serveWatchedSite() + "#mail")
	tab.Click("#mail-samples button") // so that the models are open
	tab.Do(heartbeat)
	took := timed(func() {
		tab.Choose("#mail-file", path)
		tab.WaitFor("#mailbox:not([hidden])[aria-busy=false]")
	})()
	note("the page lists a 10 MB mbox", "%s in %s; tools mail takes %s", tab.Text("#mailbox h2"), brief(took), brief(command))
	b.within("the longest that the page was held up meanwhile", milliseconds(drive.Eval[float64](tab, "longest")), 50*time.Millisecond)

	tab.Click("#next-page")
	const row = 3
	note("opening one of its messages", "%s", brief(timed(func() {
		tab.Click(fmt.Sprintf(".letters button:nth-child(%d)", row))
		tab.WaitText("#mail-origin", fmt.Sprintf("message %d of", 10+row))
	})()))
}
