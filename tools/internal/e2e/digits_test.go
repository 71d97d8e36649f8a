package e2e

import (
	"bytes"
	"fmt"
	"image/color"
	"image/png"
	"math"
	"net/http"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"bayeslab/models/digit"
	"bayeslab/models/ink"
	"bayeslab/tools/internal/drive"
	"bayeslab/web/digits"
)

// The places of some drawings in samples/digits.jsonl.
const (
	three = iota
	seven
	one
	four
)

func sampleDrawing(i int) (drawing ink.Drawing) {
	line := strings.Split(sampleText("digits.jsonl"), "\n")[i]
	for _, points := range decode[struct{ Strokes [][][2]float64 }]([]byte(line)).Strokes {
		var stroke ink.Stroke
		for _, p := range points {
			stroke = append(stroke, ink.Point{X: p[0], Y: p[1]})
		}
		drawing = append(drawing, stroke)
	}
	return drawing
}

func shownDigit(tab *drive.Tab) string { return tab.Attribute("#digit-verdict", "data-digit") }

func shownNumber(tab *drive.Tab) string { return tab.Attribute("#digit-verdict", "data-number") }

// sameDigit compares the page's answer and its ten bars with the native command's.
func sameDigit(t *testing.T, what string, tab *drive.Tab, want answer) {
	t.Helper()
	same(t, what, shownDigit(tab), strconv.Itoa(*want.Digit))
	same(t, what+", sure", tab.Attribute("#digit-verdict", "data-sure"), strconv.FormatBool(want.Sure))
	if shownNumber(tab) != shownDigit(tab) { // the bars are then those of one digit among several
		return
	}
	for d, p := range decode[[10]float64](want.P) {
		bar := tab.Text(fmt.Sprintf(`.bars [value="%d"] small`, d))
		if shown := must(strconv.ParseFloat(strings.Trim(bar, "<>%"), 64)); math.Abs(shown-100*p) > 1 {
			t.Errorf("%s: the bar of %d shows %v%%, and the command says %v", what, d, shown, p)
		}
	}
}

func TestDrawingGivesTheNativeAnswer(t *testing.T) {
	tab, _ := visit(t, "digits")
	for pointer, sample := range map[drive.Pointer]int{drive.Mouse: seven, drive.Pen: one, drive.Finger: four} {
		tab.Click("#clear")
		tab.Draw(pointer, sampleDrawing(sample))
		for _, model := range digit.Names {
			tab.Click(fmt.Sprintf("#digit-model [value=%s]", model))
			sameDigit(t, fmt.Sprint(pointer, ", ", model), tab, native("digit", "-model", model, samplePath("digits.jsonl"))[sample])
		}
	}
}

func TestSamplesByKeyboard(t *testing.T) {
	tab, _ := visit(t, "digits")
	tab.Do(`document.querySelector("#digit-model button:last-child").focus()`)
	for i, want := range native("digit", samplePath("digits.jsonl")) {
		tab.Keys(kb.Tab + kb.Enter)
		sameDigit(t, fmt.Sprint("sample ", i), tab, want)
		if i == 0 {
			tab.Keys(kb.Tab + kb.Enter)
			same(t, "the sample number", shownNumber(tab), "1948")
		}
	}
}

func TestUndoAndClear(t *testing.T) {
	tab, _ := visit(t, "digits")
	same(t, "the opening example", shownDigit(tab), "3")
	tab.Draw(drive.Mouse, sampleDrawing(four))
	same(t, "drawn over the example", shownDigit(tab), "4")
	tab.Click("#clear")
	tab.Click("#clear")
	same(t, "a blank", shownDigit(tab)+shownNumber(tab), "")
	tab.Click("#undo")
	same(t, "after undoing two clears", shownDigit(tab), "4")
	tab.Click("#undo")
	same(t, "strokes left", strings.Count(tab.Attribute("#pad path", "d"), "M"), 1)
}

// pixels counts the pixels of a box on the screen that pass a test.
func pixels(tab *drive.Tab, box drive.Box, test func(color.RGBA) bool) (n int) {
	ratio := drive.Eval[float64](tab, "devicePixelRatio")
	shot := must(png.Decode(bytes.NewReader(tab.Screenshot())))
	for y := int(box.Y * ratio); y < int((box.Y+box.Height)*ratio); y++ {
		for x := int(box.X * ratio); x < int((box.X+box.Width)*ratio); x++ {
			if test(color.RGBAModel.Convert(shot.At(x, y)).(color.RGBA)) {
				n++
			}
		}
	}
	return n
}

func chalk(c color.RGBA) bool  { return c.R > 200 && c.G > 200 && c.B > 200 }
func slate(c color.RGBA) bool  { return c.R < 60 && c.G < 60 && c.B < 70 }
func orange(c color.RGBA) bool { return int(c.R)-int(c.B) > 80 }
func blue(c color.RGBA) bool   { return int(c.B)-int(c.R) > 80 }

// eventually gives the pad, which paints in its own time, some frames to pass a check.
func eventually(t *testing.T, what string, tab *drive.Tab, check func() bool) {
	t.Helper()
	for range 30 {
		if check() {
			return
		}
		tab.Do(`new Promise(done => setTimeout(done, 100))`)
	}
	t.Error(what)
}

func TestPadPaintsInkUnderThePointer(t *testing.T) {
	tab, _ := visitWithPad(t)
	for _, screen := range []struct {
		width, height int64
		ratio         float64
	}{{1280, 800, 1}, {1024, 700, 1.25}, {360, 740, 3}} {
		tab.Resize(screen.width, screen.height, screen.ratio)
		tab.Click("#clear")
		tab.Box("#pad")
		scrolled := drive.Eval[float64](tab, "scrollY")
		// One fast stroke: two points, far apart, up the middle of the ninth column.
		tab.Draw(drive.Finger, ink.Drawing{{{X: 170, Y: 500}, {X: 170, Y: 60}}})
		same(t, "scrolled by touch", drive.Eval[float64](tab, "scrollY"), scrolled)

		pad := tab.Box("#pad")
		unit := pad.Width / digits.PadSide
		// The page's own line is grey and thin, so chalk here is the pad's.
		for _, y := range []float64{105, 265, 445} {
			on := drive.Box{X: pad.X + 162*unit, Y: pad.Y + y*unit, Width: 16 * unit, Height: 10 * unit}
			eventually(t, fmt.Sprintf("%v: no ink at height %v", screen, y), tab, func() bool { return pixels(tab, on, chalk) > 10 })
		}
		off := drive.Box{X: pad.X + 240*unit, Y: pad.Y + 20*unit, Width: 300 * unit, Height: 520 * unit}
		same(t, fmt.Sprint(screen, ": pixels beside the stroke that are not board"), pixels(tab, off, func(c color.RGBA) bool { return !slate(c) }), 0)
	}
}

func TestEvidence(t *testing.T) {
	tab, _ := visit(t, "digits")
	tab.Click(`.bars [value="8"]`)
	tab.WaitText("#why h2", "Why 3 and not 8?")
	if said := tab.Text("#findings"); !strings.Contains(said, "left") || !strings.Contains(said, "speaks for 3 against 8") {
		t.Errorf("the reasons for 3 against 8 are %q", said)
	}
	same(t, "the portraits", strings.Join(tab.Texts(".matches figcaption"), "; "), "Yours, straightened; The nearest 3; The nearest 8")

	heights := drive.Eval[[]float64](tab, `[...document.querySelectorAll(".bars rect")].map(r => 100 - r.y.baseVal.value)`)
	if slices.Reverse(heights); len(heights) != 10 || !slices.IsSorted(heights) || heights[0] < 5 || heights[8] < heights[0]+10 {
		t.Errorf("the ranking is not visible in bars of %v", heights)
	}

	tab.Click("#show-arithmetic")
	tab.Click("#seen")
	tab.Keys(kb.ArrowUp + kb.ArrowUp + kb.ArrowLeft)
	row := drive.Eval[int](tab, `Math.floor(document.querySelector(".cursor circle").cy.baseVal.value) + 1`)
	if row != 12 && row != 13 {
		t.Errorf("two steps up from the middle is row %d", row)
	}
	tab.WaitText("#cell-summary", fmt.Sprintf("Row %d, ", row))
	tab.WaitText("#cell-table", "P(level | 8)")
	for _, model := range digit.Names {
		tab.Click(fmt.Sprintf("#digit-model [value=%s]", model))
		same(t, model+" is said to be tuned", strings.Contains(tab.Text("#arithmetic"), "tuned, not counted"), model == "strokes")
		if box := tab.Box("#evidence"); pixels(tab, box, orange) < 200 || pixels(tab, box, blue) < 20 {
			t.Errorf("%s: the evidence lacks a colour", model)
		}
	}
}

func TestWithoutTheCanvas(t *testing.T) {
	const withoutWebGL = `HTMLCanvasElement.prototype.getContext = () => null`
	for _, c := range []struct{ script, missing, cause string }{
		{withoutWebGL, "nothing", "WebGL"},
		{"", ".wasm", "did not load"},
		{"", ".html", "did not load"},
	} {
		site := builtSite()
		_, url := host(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if strings.HasPrefix(path.Base(r.URL.Path), "pad") && path.Ext(r.URL.Path) == c.missing {
				http.NotFound(w, r)
				return
			}
			site.ServeHTTP(w, r)
		}))
		tab := newTab(t)
		tab.Inject(c.script)
		tab.Open(url)
		tab.WaitFor("[data-pad=failed]")
		tab.Draw(drive.Mouse, sampleDrawing(seven))
		same(t, "the answer", shownDigit(tab), "7")
		tab.WaitText(".stage", c.cause)
		box := tab.Box("#pad")
		if ink, paper := pixels(tab, box, chalk), pixels(tab, box, slate); ink < 1000 || paper < ink {
			t.Errorf("%v: the pad shows %d pixels of ink on %d of board", c, ink, paper)
		}
		same(t, "the evidence is painted", pixels(tab, tab.Box("#evidence"), orange) > 200, true)
	}
}

func TestPadSurvivesALostContext(t *testing.T) {
	tab, _ := visitWithPad(t)
	tab.Do(`window.frames[0].marked = true; window.frames[0].document.querySelector("canvas").dispatchEvent(new Event("webglcontextlost"))`)
	tab.Wait(`!window.frames[0].marked && window.frames[0].document.querySelector("canvas") && document.querySelector("[data-pad=painted]")`)
	eventually(t, "the pad is blank", tab, func() bool { return pixels(tab, tab.Box("#pad"), chalk) > 1000 })
}

func TestIdlePageAsksForNoFrames(t *testing.T) {
	tab, _ := visitWithPad(t, `const request = requestAnimationFrame; window.requestAnimationFrame = f => (top.asked = (top.asked ?? 0) + 1, request.call(window, f))`)
	tab.Wait("asked > 0")
	for _, view := range []string{"digits", "mail"} {
		show(tab, view)
		tab.Wait(`await new Promise(done => { const before = asked; setTimeout(() => done(asked == before), 1000) })`)
	}
}
