package drive

import (
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"bayeslab/models/ink"
	"bayeslab/web/digits"
)

// Box is an element's place in the viewport.
type Box struct {
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
}

// Box scrolls an element into sight, and returns its place.
func (tab *Tab) Box(selector string) Box {
	tab.t.Helper()
	Call(tab, page.BringToFront, struct{}{})
	return Eval[Box](tab, `(e => (e.scrollIntoView({block: "nearest"}), e.getBoundingClientRect().toJSON()))(document.querySelector(%s))`, selector)
}

// Click clicks the middle of an element with the mouse.
func (tab *Tab) Click(selector string) {
	tab.t.Helper()
	box := tab.Box(selector)
	Run(tab, chromedp.MouseClickXY(box.X+box.Width/2, box.Y+box.Height/2))
}

// DoubleClick clicks twice in the same place, whatever the first click puts there.
func (tab *Tab) DoubleClick(selector string) {
	tab.t.Helper()
	box := tab.Box(selector)
	for count := range int64(2) {
		for _, step := range []input.DispatchMouseEventType{"mousePressed", "mouseReleased"} {
			Call(tab, input.DispatchMouseEvent, input.DispatchMouseEventParams{
				Type: step, X: box.X + box.Width/2, Y: box.Y + box.Height/2, Button: "left", ClickCount: count + 1,
			})
		}
		tab.Do(`new Promise(done => setTimeout(done, 100))`)
	}
}

// Keys presses keys: characters, or those in chromedp's kb package.
func (tab *Tab) Keys(keys string) {
	tab.t.Helper()
	Run(tab, chromedp.KeyEvent(keys))
}

// Pointer is a kind of pointing device.
type Pointer string

// The devices that Draw can use.
const (
	Mouse  Pointer = "mouse"
	Pen    Pointer = "pen"
	Finger Pointer = "touch"
)

// Draw draws on the pad, in its own units, with real input events.
func (tab *Tab) Draw(pointer Pointer, drawing ink.Drawing) {
	tab.t.Helper()
	tab.DrawOn("#pad", pointer, drawing)
}

// DrawOn is Draw for any pad.
func (tab *Tab) DrawOn(selector string, pointer Pointer, drawing ink.Drawing) {
	tab.t.Helper()
	Call(tab, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: pointer == Finger})
	box := tab.Box(selector)
	for _, stroke := range drawing {
		var x, y float64
		for i, point := range stroke {
			x, y = box.X+point.X*box.Height/digits.PadSide, box.Y+point.Y*box.Height/digits.PadSide
			tab.point(pointer, min(phase(i), moving), x, y)
		}
		tab.point(pointer, lifting, x, y)
	}
}

type phase int

const (
	pressing phase = iota
	moving
	lifting
)

func (tab *Tab) point(pointer Pointer, p phase, x, y float64) {
	tab.t.Helper()
	if pointer == Finger {
		touch := input.DispatchTouchEventParams{
			Type:        []input.DispatchTouchEventType{"touchStart", "touchMove", "touchEnd"}[p],
			TouchPoints: []*input.TouchPoint{{X: x, Y: y}},
		}
		Call(tab, input.DispatchTouchEvent, touch)
		return
	}
	Call(tab, input.DispatchMouseEvent, input.DispatchMouseEventParams{
		Type: []input.DispatchMouseEventType{"mousePressed", "mouseMoved", "mouseReleased"}[p],
		X:    x, Y: y, Button: "left", Buttons: []int64{1, 1, 0}[p], ClickCount: 1,
		PointerType: input.DispatchMouseEventPointerType(pointer),
	})
}

// Paste puts text, and its rich form if there is one, on the clipboard, and pastes it over the mail box's contents.
func (tab *Tab) Paste(text, html string) {
	tab.t.Helper()
	tab.Click("#mail-input")
	copying := script(`addEventListener("copy", e => {
		e.preventDefault();
		e.clipboardData.setData("text/plain", %s);
		const html = %s;
		if (html) e.clipboardData.setData("text/html", html);
	}, {once: true}); document.execCommand("copy")`, []any{text, html})
	Run(tab, chromedp.Evaluate[chromedp.Void](copying, func(p *runtime.EvaluateParams) { p.UserGesture = new(true) }))
	tab.Command("selectAll", "paste")
}

// Command runs editing commands, such as "paste", as their keyboard shortcuts would.
func (tab *Tab) Command(commands ...string) {
	tab.t.Helper()
	for _, command := range commands {
		Call(tab, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Commands: []string{command}})
	}
}

// Choose answers a file input's dialog.
func (tab *Tab) Choose(selector string, paths ...string) {
	tab.t.Helper()
	Run(tab, chromedp.SetUploadFiles(chromedp.CSS(selector), paths))
}

// Drop drops files or folders on the page.
func (tab *Tab) Drop(paths ...string) {
	tab.t.Helper()
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: paths, DragOperationsMask: 1}
	for _, step := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		Call(tab, input.DispatchDragEvent, input.DispatchDragEventParams{Type: step, X: 200, Y: 100, Data: data})
	}
}
