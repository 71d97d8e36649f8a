package e2e

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"

	"bayeslab/models/digit"
	"bayeslab/models/ink"
	"bayeslab/tools/internal/drive"
	"bayeslab/web/digits"
	"bayeslab/web/samples"
)

func onTheLine(number string) ink.Drawing {
	return samples.Number(number, digits.LineWidth, digits.PadSide).Strokes
}

// nativeNumber is what the command reads in a drawing.
func nativeNumber(t *testing.T, model string, drawing ink.Drawing) string {
	var strokes [][][2]float64
	for _, stroke := range drawing {
		var points [][2]float64
		for _, p := range stroke {
			points = append(points, [2]float64{p.X, p.Y})
		}
		strokes = append(strokes, points)
	}
	file := writeFile(t, "number.json", must(json.Marshal(map[string]any{"strokes": strokes})))
	out := must(command(".", toolsProgram, "digit", "-json", "-model", model, file))
	return decode[struct{ Number struct{ Text string } }](out).Number.Text
}

func TestANumberIsReadOnEitherPad(t *testing.T) {
	tab, _ := visit(t, "digits")
	tab.Draw(drive.Finger, samples.Number("42", digits.PadSide, digits.PadSide).Strokes)
	same(t, "on the square", shownNumber(tab), "42")
	same(t, "sure that it is one digit", tab.Attribute("#digit-verdict", "data-sure"), "false")

	tab.Click("#clear")
	tab.Click("#wide")
	tab.Draw(drive.Mouse, onTheLine("702"))
	same(t, "on the line", shownNumber(tab)+" "+tab.Attribute("#digit-verdict", "data-number-sure"), "702 true")
	for _, model := range digit.Names {
		tab.Click(fmt.Sprintf("#digit-model [value=%s]", model))
		same(t, model, shownNumber(tab), nativeNumber(t, model, onTheLine("702")))
	}
}

func TestADigitOfANumberIsExplainedCorrectedAndCopied(t *testing.T) {
	tab, _ := visit(t, "digits")
	tab.Click("#digit-samples [data-wide]")
	tab.Click(".number > :nth-child(2) button")
	tab.WaitText("#why h2", "Why 9 and not")
	same(t, "evidence on the pad", pixels(tab, tab.Box(".boxes [data-chosen=true]"), orange) > 100, true)
	tab.Click(`[aria-label="That was the digit 5"]`)
	tab.WaitFor(`#digit-verdict[data-number="1548"]`)
	tab.WaitText("#findings", "you taught as 5")

	tab.Click("#copy-number")
	tab.WaitText("#copy-number", "Copied")
	show(tab, "mail")
	tab.Click("#mail-input")
	tab.Command("selectAll", "paste")
	same(t, "the clipboard", drive.Eval[string](tab, `document.getElementById("mail-input").value`), "1548")
}

// send dispatches pointer events at a point of the pad. The driver cannot hold a touch while a pen draws.
func send(tab *drive.Tab, kind drive.Pointer, id int, event string, points ...ink.Point) {
	tab.Do(`{
		const pad = document.getElementById("pad"), {x, y, height} = pad.getBoundingClientRect(), scale = height / %s;
		for (const p of %s) pad.dispatchEvent(new PointerEvent(%s, {pointerType: %s, pointerId: %s, bubbles: true, clientX: x + p.X * scale, clientY: y + p.Y * scale}));
	}`, digits.PadSide, points, event, kind, id)
}

func TestAPalmLeavesNoInk(t *testing.T) {
	tab, _ := visit(t, "digits")
	const palm, writer = 8, 9
	rest, slide := ink.Point{X: 480, Y: 480}, ink.Point{X: 300, Y: 500}
	write := func(kind drive.Pointer, meanwhile func()) {
		for _, stroke := range sampleDrawing(seven) {
			send(tab, kind, writer, "pointerdown", stroke[0])
			meanwhile()
			send(tab, kind, writer, "pointermove", stroke...)
			send(tab, kind, writer, "pointerup", stroke[len(stroke)-1])
		}
	}
	touch := func(event string, at ink.Point) { send(tab, drive.Finger, palm, event, at) }
	for name, act := range map[string]func(){
		"a palm that slides, then a pen":   func() { touch("pointerdown", rest); touch("pointermove", slide); write(drive.Pen, func() {}) },
		"a palm that rests, then a finger": func() { touch("pointerdown", rest); write(drive.Finger, func() {}) },
		"a pen, then a palm":               func() { write(drive.Pen, func() { touch("pointerdown", rest); touch("pointermove", slide) }) },
		"a touch that is cancelled": func() {
			touch("pointerdown", rest)
			touch("pointermove", slide)
			touch("pointercancel", slide)
			write(drive.Pen, func() {})
		},
	} {
		tab.Click("#clear")
		act()
		touch("pointerup", rest)
		same(t, name, shownNumber(tab), "7")
		same(t, name+", strokes", strings.Count(tab.Attribute("#pad path", "d"), "M"), len(sampleDrawing(seven)))
	}
}

// outOfSight names the matching elements that are not wholly on the screen, or that something covers.
func outOfSight(tab *drive.Tab, selector string) string {
	return drive.Eval[string](tab, `[...document.querySelectorAll(%s)].filter(e => {
		const box = e.getBoundingClientRect(), top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
		const covered = getComputedStyle(e).pointerEvents != "none" && !e.contains(top);
		return covered || box.top < 0 || box.left < 0 || box.bottom > innerHeight + 0.5 || box.right > innerWidth + 0.5;
	}).map(e => e.id || e.innerText || e.title).join(", ")`, selector)
}

func TestPadAnswerAndControlsAreInSightTogether(t *testing.T) {
	tab, _ := visit(t, "digits")
	const always = "#pad, #digit-verdict button, #digit-verdict p, #copy-number, #wide, #clear, #undo, .tools label:has(#picture-file)"
	trays := map[string]string{"samples": "#digit-samples > :nth-child(-n + 3)", "model": "#digit-model button", "correct": "#digit-teach button"}
	phones := [][2]int64{{320, 568}, {375, 553}, {390, 664}, {568, 320}, {667, 331}, {844, 340}, {932, 430}}
	for _, screen := range slices.Concat(phones, [][2]int64{{768, 1024}, {800, 600}, {1024, 768}, {1280, 720}, {1366, 625}, {1920, 1080}, {3840, 2160}}) {
		isPhone := slices.Contains(phones, screen)
		tab.Resize(screen[0], screen[1], 1)
		drive.Call(tab, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: isPhone})
		// The wide sample, a digit, and the scribble, whose answer has the most words.
		for _, sample := range []string{"[data-wide]", ":first-child", `[title="A scribble"]`} {
			tab.Do(`document.querySelector("#digit-samples > " + %s).click(); document.getElementById("digit-samples").scrollTo(0, 0); scrollTo(0, 0)`, sample)
			for tray, controls := range trays {
				tab.Do(`document.querySelector("#digit-tray [value=" + %s + "]").click()`, tray)
				if isPhone {
					controls += ", #digit-tray button, .camera"
				}
				same(t, fmt.Sprint("out of sight at ", screen, ", ", sample, ", ", tray), outOfSight(tab, always+", "+controls), "")
			}
			if pad := tab.Box("#pad"); pad.Width < 200 || pad.Height < 100 {
				t.Errorf("at %v the pad is only %.0f×%.0f", screen, pad.Width, pad.Height)
			}
		}
	}
}

func TestInputWhileThePageLoadsTakesEffect(t *testing.T) {
	picture := writeFile(t, "four.png", plainPNG(200, four, white, black))
	for want, act := range map[string]func(*drive.Tab){
		"7": func(tab *drive.Tab) { tab.Draw(drive.Mouse, sampleDrawing(seven)) },
		"4": func(tab *drive.Tab) { tab.Choose("#picture-file", picture) },
		"42": func(tab *drive.Tab) {
			tab.Click("#wide")
			tab.Draw(drive.Finger, samples.Number("42", digits.PadSide, digits.PadSide).Strokes)
		},
	} {
		handler, release := holding(`/app\.\w+\.wasm$`)
		tab, url := watchedTab(t, handler)
		drive.Call(tab, page.Navigate, page.NavigateParams{URL: url})
		tab.Wait(`window.releaseInput`)
		act(tab)
		release()
		tab.WaitFor(fmt.Sprintf(`#digit-verdict[data-number="%s"]`, want))
	}
}
