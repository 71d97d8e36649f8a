package e2e

import (
	"os"
	"testing"

	"bayeslab/tools/internal/drive"
	"bayeslab/tools/internal/fetch"
)

const violations = `axe.run({preload: false, iframes: false}).then(result =>
	result.violations.flatMap(v => v.nodes.map(n => v.id + ": " + n.html.slice(0, 120) + " " + n.failureSummary)))`

// overflowing finds text that is cut off, or wider than its card or the screen.
const overflowing = `[...document.querySelectorAll("html, .card")].filter(e => e.scrollWidth > e.clientWidth + 1).map(e => e.innerText.slice(0, 40))`

// auditor returns a function that checks the page as it stands, in both themes, wide and narrow.
func auditor(t *testing.T, tab *drive.Tab) func(state string) {
	tab.Do(string(must(os.ReadFile(must(fetch.Axe())))))
	return func(state string) {
		for theme, width := range map[string]int64{"light": 1280, "dark": 1920} {
			for _, width := range []int64{width, 360} {
				tab.Theme(theme)
				tab.Resize(width, 900, 1)
				for _, problem := range append(drive.Eval[[]string](tab, violations), drive.Eval[[]string](tab, overflowing)...) {
					t.Errorf("%s, %s, %d px: %s", state, theme, width, problem)
				}
			}
		}
	}
}

func TestEveryViewIsAccessibleAndFits(t *testing.T) {
	tab, _ := visitWithPad(t)
	audit := auditor(t, tab)
	audit("digits")
	teachEight(tab)
	tab.Click("#show-arithmetic")
	tab.Drop(writeFile(t, "row.jpg", inOneRow("3472", 1)), writeFile(t, "four.png", plainPNG(200, four, white, black)))
	tab.WaitFor("#pad .photo")
	tab.Click("#crop-picture")
	audit("a number in a photo, being cropped, with its arithmetic")
	tab.Click("#clear")
	audit("a blank pad")

	show(tab, "mail")
	audit("mail")
	teachMissedScam(tab)
	tab.Click("#how-to")
	audit("a paste")
	tab.Paste(sampleText("forged.txt"), "")
	audit("warnings")
	tab.Drop(writeFile(t, "some.mbox", mbox(realMail("spam-2", 12))))
	tab.WaitText("#mailbox-position", "1 to 10")
	tab.WaitText("#mail-origin", "message 1")
	tab.Click("#clues .strike")
	tab.Click("#clue-0")
	audit("a mailbox")

	show(tab, "teach")
	tab.Drop(samplePath("scam.txt"))
	tab.WaitText("#mailbox-kind", "scam.txt")
	audit("teach")
}

func TestVerdictsAreLiveRegionsThatStay(t *testing.T) {
	tab, _ := visit(t, "digits")
	tab.Do(`window.regions = [...document.querySelectorAll(":is(#digit-verdict, #mail-verdict)[role=status]")]`)
	bothJobs(t, tab)
	// A screen reader hears a change inside a region, but not a region that was replaced.
	same(t, "regions still in the page", drive.Eval[int](tab, `regions.filter(r => r.isConnected && r.ariaBusy != "true").length`), 2)
}
