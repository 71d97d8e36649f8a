package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"bayeslab/tools/internal/drive"
)

func fragment(tab *drive.Tab) string { return drive.Eval[string](tab, "location.hash") }

func TestALinkRestoresTheViewAndNeverHoldsMail(t *testing.T) {
	tab, url := visit(t, "digits")
	tab.Draw(drive.Mouse, sampleDrawing(seven))
	tab.Click("#digit-model [value=pixels]")
	tab.Click("#share")
	link := tab.Text("#shared-link")
	says(t, link, url+"#digits?", "model=pixels")

	tab.Click("#copy-link")
	tab.WaitFor("#share-outcome:not(:empty)")
	tab.Do(`document.getElementById("sharing").hidePopover()`)
	show(tab, "mail")
	tab.Paste("A private note about the ladder", "")
	tab.Click("#share")
	same(t, "the link to a message", tab.Text("#shared-link"), url+"#mail")
	same(t, "the snippet for mail", tab.Text("#snippet"), "")
	tab.Do(`document.getElementById("sharing").hidePopover()`)

	restored := func(how string) {
		t.Helper()
		tab.WaitFor(`#digit-model [value=pixels][aria-pressed=true]`)
		same(t, how, shownDigit(tab), "7")
	}
	show(tab, "digits")
	restored("by its tab")
	tab.Click("#digit-model [value=binary]")
	tab.Wait(`location.hash.includes("model=binary")`)
	tab.Do(`history.go(-2)`)
	restored("by Back")
	tab.Open(link)
	restored("by the link")
}

func TestABadLinkGetsAMessageAndAWorkingPage(t *testing.T) {
	tab, _ := visit(t, "nowhere")
	says(t, tab.Text("#link-problem"), "nowhere")
	same(t, "the first view's answer", shownDigit(tab), "3")
	tab.Do(`location.hash = "digits?model=<b>%zz&ink=!"`)
	tab.WaitText("#link-problem", "could not be used")
	same(t, "elements from the link", len(tab.Texts("#link-problem *")), 0)
	bothJobs(t, tab)
	same(t, "the message, in another view", tab.Text("#link-problem"), "")
}

func TestTheSnippetEmbedsAViewAlone(t *testing.T) {
	tab, _ := visit(t, "digits?model=pixels")
	tab.Click("#share")
	snippet := tab.Text("#snippet")
	_, course := host(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `<!doctype html><link rel="icon" href="data:,">`, snippet)
	}))
	reader := newTab(t)
	reader.Visit(course)
	// The frame is of another origin, so its address is opened to look inside.
	reader.Open(reader.Attribute("iframe", "src"))
	reader.Draw(drive.Mouse, sampleDrawing(seven))
	same(t, "the embedded answer", shownDigit(reader), "7")
	reader.Wait(`location.hash.includes("ink=")`)
	says(t, fragment(reader), "embed=1", "model=pixels")
	same(t, "the shell in sight", drive.Eval[bool](reader, `[...document.querySelectorAll("nav, footer, h1")].some(e => e.checkVisibility())`), false)
}

func TestTheManualIsPartOfTheSite(t *testing.T) {
	tab, url := visit(t, "teach")
	seen := map[string]bool{}
	for queue := []string{url + tab.Attribute("footer a", "href")}; len(queue) > 0; queue = queue[1:] {
		page, _, _ := strings.Cut(queue[0], "#")
		if seen[page] || !strings.HasPrefix(page, url+"manual/") {
			continue
		}
		seen[page] = true
		tab.Visit(page) // a missing page or picture reaches the console
		tab.WaitFor("main h1")
		queue = append(queue, drive.Eval[[]string](tab, `[...document.links].map(a => a.href)`)...)
	}
	same(t, "the page on hosting is reached", seen[url+"manual/hosting.html"], true)
}
