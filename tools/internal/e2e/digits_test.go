package e2e

import (
	"bytes"
	"fmt"
	"image/color"
	"image/png"
	"math"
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

// sameDigit compares the page's answer and its ten bars with the native command's.
func sameDigit(t *testing.T, what string, tab *drive.Tab, want answer) {
	t.Helper()
	same(t, what, shownDigit(tab), strconv.Itoa(*want.Digit))
	same(t, what+", sure", tab.Attribute("#digit-verdict", "data-sure"), strconv.FormatBool(want.Sure))
	bars := tab.Texts(".bars small")
	for d, p := range decode[[10]float64](want.P) {
		if shown := must(strconv.ParseFloat(bars[d], 64)); math.Abs(shown-100*p) > 1 {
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
	tab.Do(`document.getElementById("seen").focus()`)
	tab.Keys(strings.Repeat(kb.Tab, 10+len(digit.Names))) // past the bars and the models
	for i, want := range native("digit", samplePath("digits.jsonl")) {
		tab.Keys(kb.Tab + kb.Enter)
		sameDigit(t, fmt.Sprint("sample ", i), tab, want)
	}
}

func TestUndoAndClear(t *testing.T) {
	tab, _ := visit(t, "digits")
	same(t, "the opening example", shownDigit(tab), "3")
	tab.Draw(drive.Mouse, sampleDrawing(four))
	same(t, "drawn over the example", shownDigit(tab), "4")
	tab.Click("#clear")
	same(t, "a blank", shownDigit(tab), "")
	tab.Click("#undo")
	same(t, "after undoing the clear", shownDigit(tab), "4")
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
	tab, _ := visit(t, "digits")
	tab.WaitFor("[data-pad=painted]")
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
	tab.WaitFor("[data-pad=painted]")
	for _, model := range []string{"strokes", "pixels"} {
		tab.Click(fmt.Sprintf("#digit-model [value=%s]", model))
		seen := tab.Box("#seen")
		eventually(t, model+": the overlay lacks a colour", tab, func() bool { return pixels(tab, seen, orange) > 50 && pixels(tab, seen, blue) > 20 })
	}

	tab.Click(".bars button:nth-child(2)")
	tab.WaitText(".evidence", "Why 3 and not 1?")
	tab.Click("#seen")
	tab.Keys(kb.ArrowUp + kb.ArrowUp + kb.ArrowLeft)
	row := drive.Eval[int](tab, `Math.floor(document.querySelector(".cursor circle").cy.baseVal.value) + 1`)
	if row != 12 && row != 13 {
		t.Errorf("two steps up from the middle is row %d", row)
	}
	tab.WaitText("#cell-summary", fmt.Sprintf("Row %d, ", row))
	tab.WaitText("#cell-table", "P(level | 1)")
}

func TestWithoutWebGL(t *testing.T) {
	_, url := host(t, builtSite())
	tab := drive.Launch(t, "disable-3d-apis")
	tab.Open(url)
	tab.WaitFor("[data-pad=failed]")
	tab.Draw(drive.Mouse, sampleDrawing(seven))
	same(t, "the answer", shownDigit(tab), "7")
	for _, board := range []string{"#pad", "#seen"} {
		box := tab.Box(board)
		if ink, paper := pixels(tab, box, chalk), pixels(tab, box, slate); ink < 1000 || paper < ink {
			t.Errorf("%s shows %d pixels of ink on %d of board", board, ink, paper)
		}
	}
}

func TestPadSurvivesALostContext(t *testing.T) {
	tab, _ := visit(t, "digits")
	tab.WaitFor("[data-pad=painted]")
	tab.Do(`window.frames[0].marked = true; window.frames[0].document.querySelector("canvas").dispatchEvent(new Event("webglcontextlost"))`)
	tab.Wait(`!window.frames[0].marked && window.frames[0].document.querySelector("canvas") && document.querySelector("[data-pad=painted]")`)
	eventually(t, "the pad is blank", tab, func() bool { return pixels(tab, tab.Box("#seen"), orange) > 50 })
}

func TestIdlePageAsksForNoFrames(t *testing.T) {
	tab, url := visit(t, "digits")
	tab.Inject(`const request = requestAnimationFrame; window.requestAnimationFrame = f => (top.asked = (top.asked ?? 0) + 1, request.call(window, f))`)
	tab.Open(url)
	tab.WaitFor("[data-pad=painted]")
	tab.Wait("asked > 0")
	for _, view := range []string{"digits", "mail"} {
		show(tab, view)
		tab.Wait(`await new Promise(done => { const before = asked; setTimeout(() => done(asked == before), 1000) })`)
	}
}
