package e2e

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"bayeslab/tools/internal/drive"
)

// whileLoading opens a view, does act before the program has arrived, and waits until it has.
func whileLoading(t *testing.T, view string, act func(*drive.Tab)) *drive.Tab {
	handler, release := holding(`/app\.\w+\.wasm$`)
	tab, url := watchedTab(t, handler)
	tab.Visit(url + "#" + view)
	tab.Wait(`window.releaseInput`)
	act(tab)
	same(t, "ready too soon", drive.Eval[bool](tab, `"ready" in document.documentElement.dataset`), false)
	release()
	tab.WaitFor("html[data-ready]")
	return tab
}

func TestWhatIsDoneWhileLoadingTakesEffect(t *testing.T) {
	t.Run("drawing, then choosing a model", func(t *testing.T) {
		tab := whileLoading(t, "digits", func(tab *drive.Tab) {
			tab.Draw(drive.Mouse, sampleDrawing(seven))
			tab.Click("#digit-model [value=pixels]")
			tab.Box("footer")
		})
		sameDigit(t, "the drawing", tab, native("digit", "-model", "pixels", samplePath("digits.jsonl"))[seven])
	})
	t.Run("choosing a picture", func(t *testing.T) {
		path := writeFile(t, "four.png", plainPNG(200, four, white, black))
		whileLoading(t, "digits", func(tab *drive.Tab) { tab.Choose("#picture-file", path) }).WaitFor(`#digit-verdict[data-digit="4"]`)
	})
	t.Run("acting in three views", func(t *testing.T) {
		folder := writeTree(t, map[string]string{"a.eml": numbered(1, ""), "b.eml": numbered(2, "")})
		tab := whileLoading(t, "learn", func(tab *drive.Tab) {
			tab.Do(`document.getElementById("step-prior").focus()`)
			tab.Keys(kb.Home)
			tab.Click(`nav [href="#teach"]`)
			tab.WaitFor("[data-view=teach]")
			tab.Do(`addEventListener("drop", () => window.landed = true, true)`)
			tab.Drop(folder)
			tab.Wait("window.landed")
			tab.Click(`nav [href="#mail"]`)
			tab.WaitFor("[data-view=mail]")
			tab.Paste(sampleText("receipt.txt"), "")
		})
		same(t, "the view", drive.Eval[string](tab, "location.hash"), "#mail")
		same(t, "the verdict", shownVerdict(tab), "ham")
		show(tab, "learn")
		tab.WaitText("#step-picture", "= 15%")
		show(tab, "teach")
		tab.WaitText("#mailbox-kind", "2 files")
	})
}

func TestEvalIsTheBrowsersOwn(t *testing.T) {
	tab, _ := visit(t, "digits")
	says(t, drive.Eval[string](tab, `String(window.eval)`), "[native code]")
}

func TestAModelThatHasNotArrivedIsWaitedFor(t *testing.T) {
	handler, release := holding(`\.blob$|` + extras)
	tab, url := watchedTab(t, handler)
	tab.Visit(url)
	tab.WaitFor("html[data-ready]")
	tab.Draw(drive.Mouse, sampleDrawing(seven))
	tab.Click("#digit-model [value=pixels]")
	says(t, tab.Text("#status"), "Loading the models")
	same(t, "the model shown meanwhile", tab.Attribute("#digit-model [aria-pressed=true]", "value"), "strokes")
	same(t, "the notice is in sight", drive.Eval[bool](tab, `document.getElementById("status").checkVisibility()`), true)

	release()
	tab.WaitFor("#digit-model [value=pixels][aria-pressed=true]")
	sameDigit(t, "once it is here", tab, native("digit", "-model", "pixels", samplePath("digits.jsonl"))[seven])
	same(t, "the notice stays", drive.Eval[bool](tab, `document.getElementById("status").checkVisibility()`), false)
}
