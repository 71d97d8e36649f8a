package e2e

import (
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp/kb"

	"bayeslab/models/digitdata"
	"bayeslab/tools/internal/drive"
	"bayeslab/tools/internal/fetch"
)

// labResult waits for the lab's result, and returns it as "trained correct total".
func labResult(tab *drive.Tab) string {
	tab.WaitFor(`#lab-result:not([data-correct=""])`)
	return drive.Eval[string](tab, `["trained", "correct", "total"].map((name) => document.getElementById("lab-result").dataset[name]).join(" ")`)
}

func askedForLabData(tab *drive.Tab) bool {
	return slices.ContainsFunc(tab.Requests(), func(url string) bool { return strings.Contains(url, "/assets/data.") })
}

func TestTheLabTrainsTheTextbookModels(t *testing.T) {
	// Train is pressed before the lab's program has arrived.
	handler, release := holding(`/lab\.\w+\.wasm$`)
	tab, url := watchedTab(t, handler)
	tab.Open(url + "#lab")
	tab.Click("#lab-train")
	release()
	same(t, "eight levels", labResult(tab), "60000 8475 10000")
	tab.WaitFor("[data-lab-painted]")
	tab.WaitText("#lab-caption", "after 60,000 examples")

	tab.Click(`#lab-levels [value="2"]`)
	same(t, "two levels", labResult(tab), "60000 8427 10000")
	same(t, "runs", strings.Join(tab.Texts("#lab-runs td:last-child"), " "), "84.27% 84.75%")
	same(t, "levels of a cell", len(tab.Texts("#lab-cell tbody tr")), 2)
	tab.Wait(`location.hash === "#lab?levels=2&train=yes"`)

	// A confused digit is confused in the same way in the Digits view, and the lab is as it was afterwards.
	tab.Click("#lab-confusion tbody tr:nth-child(6) td:nth-of-type(4) button")
	tab.WaitText("#lab-confused", "of the 5s were read as 3")
	tab.Wait(`document.querySelectorAll("#lab-curve circle").length === 14`)
	tab.Click("#lab-examples button")
	tab.WaitFor(`[data-view="digits"] #digit-verdict[data-digit="3"]`)
	same(t, "model", tab.Attribute(`#digit-model [aria-pressed="true"]`, "value"), "lab")
	tab.Click(`#digit-model [value="strokes"]`)
	tab.WaitFor(`#digit-verdict[data-digit="5"]`)
	show(tab, "lab")
	tab.Click("#lab-runs tbody tr:last-child button")
	same(t, "the earlier run", labResult(tab), "60000 8475 10000")
}

func TestTheLabByKeyboardWithoutWebGL(t *testing.T) {
	tab, url := watchedTab(t, builtSite(), `HTMLCanvasElement.prototype.getContext = () => null`)
	tab.Resize(360, 740, 1)
	tab.Open(url + "#lab?size=100")
	tab.WaitFor("[data-lab-ready]")
	tab.Do(`document.getElementById("lab-train").focus()`)
	tab.Keys("\r")
	smoothed := labResult(tab)
	tab.Do(`document.getElementById("lab-smoothing").focus()`)
	tab.Keys(kb.Home)
	tab.WaitText("#lab-result", "got no answer")
	if rough := labResult(tab); rough == smoothed || !strings.HasPrefix(rough, "100 ") {
		t.Errorf("with smoothing %s, and without %s", smoothed, rough)
	}
	tab.WaitText("#lab-cell", "−∞")
	same(t, "pictures shown", drive.Eval[bool](tab, `document.querySelector("#lab-sheet path").checkVisibility({visibilityProperty: true})`), true)
	same(t, "fits the phone", drive.Eval[bool](tab, `document.documentElement.scrollWidth <= innerWidth`), true)
}

func TestTheLabIsAccessibleAndFits(t *testing.T) {
	tab, _ := visit(t, "lab?size=1000")
	audit := auditor(t, tab)
	audit("an empty lab")
	tab.Click("#lab-train")
	tab.WaitFor("#lab-examples button")
	audit("a trained lab")
}

func TestTheLabTakesYourOwnDigitsAndModels(t *testing.T) {
	var csv strings.Builder
	for _, item := range must(digitdata.Read(filepath.Join(must(fetch.MNIST()), "t10k-images-idx3-ubyte.gz")))[:500] {
		fmt.Fprint(&csv, item.Label)
		for _, level := range item.Grid {
			fmt.Fprint(&csv, ",", 32*level)
		}
		csv.WriteByte('\n')
	}
	data, model := writeFile(t, "mine.csv", csv.String()), filepath.Join(t.TempDir(), "mine.blob")
	must(command(".", toolsProgram, "train", "digit", "-model", "pixels", "-levels", "4", "-straighten", "-edges", "-o", model, data))

	tab, _ := visit(t, "lab")
	tab.Drop(writeFile(t, "letter.txt", "Dear Sir"))
	tab.WaitFor("#lab-own-problem:not(:empty)")
	tab.Drop(data)
	if result := labResult(tab); !strings.HasPrefix(result, "400 ") || !strings.HasSuffix(result, " 100") {
		t.Errorf("a fifth of 500 is not held back: %s", result)
	}
	same(t, "MNIST was fetched", askedForLabData(tab), false)

	tab.Click("#lab-mnist")
	tab.Choose("#lab-model-file", model)
	tab.WaitText("#lab-result", "mine.blob")
	report := must(command(".", toolsProgram, "eval", "digit", "-json", "-model", model, filepath.Join(must(fetch.MNIST()), "t10k-images-idx3-ubyte.gz")))
	same(t, "the command's model", labResult(tab), fmt.Sprint("500 ", decode[struct{ Correct int }](report).Correct, " 10000"))

	// What is saved is that model, byte for byte.
	tab.Do(`HTMLAnchorElement.prototype.click = () => {}; URL.createObjectURL = (blob) => { blob.bytes().then((bytes) => window.saved = bytes.toBase64()); return "" }`)
	tab.Click("#lab-save-model")
	tab.Wait("window.saved")
	same(t, "the saved file is the model", drive.Eval[string](tab, "saved") == base64.StdEncoding.EncodeToString(must(os.ReadFile(model))), true)
}

func TestTheLabsDataComesOnlyWhenUsedAndThenStays(t *testing.T) {
	server, url := host(t, builtSite())
	tab := newTab(t)
	const keptParts = `caches.keys().then(([name]) => caches.open(name)).then((cache) => cache.keys())
		.then((kept) => window.parts = kept.filter(({url}) => url.includes("/mnist-")).length)`
	tab.Open(url + "#mail")
	tab.Wait("navigator.serviceWorker.controller")
	tab.Wait("(" + keptParts + ", window.parts === 0)")
	same(t, "fetched before use", askedForLabData(tab), false)

	tab.Open(url + "#lab?size=10&train=yes")
	labResult(tab)
	tab.Wait("(" + keptParts + ", window.parts === 70)")
	server.CloseClientConnections()
	server.Close()
	drive.Call(tab, network.ClearBrowserCache, struct{}{})
	tab.Visit("about:blank")
	tab.Open(url + "#lab?size=10000&train=yes")
	if result := labResult(tab); !strings.HasPrefix(result, "10000 ") {
		t.Errorf("offline: %s", result)
	}
}
