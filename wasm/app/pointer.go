//go:build js

package main

import (
	"image"
	"syscall/js"

	"bayeslab/models/ink"
	"bayeslab/wasm/bridge"
	"bayeslab/web"
	"bayeslab/web/ui"
)

// palmTime is how long after a pen has lifted, in milliseconds, a touch is taken for the hand that holds it.
const palmTime = 1500

// within maps the pointer into an element that is height units high, whatever the zoom.
func within(element js.Value, height float64) func(event js.Value) ink.Point {
	box := element.Call("getBoundingClientRect")
	left, top, scale := box.Get("left").Float(), box.Get("top").Float(), height/box.Get("height").Float()
	return func(event js.Value) ink.Point {
		return ink.Point{X: (event.Get("clientX").Float() - left) * scale, Y: (event.Get("clientY").Float() - top) * scale}
	}
}

// drag is what one pointer at a time does on the pad. Its functions run inside Update.
type drag struct {
	accept          func(event js.Value, busy bool) bool // says whether a pointer that comes down takes over
	press, move     func(at ink.Point)
	release, cancel func()
}

func (a *app) followDrag(surface js.Value, d drag) {
	var pointer js.Value // the ID of the one that is dragging
	bridge.Listen(surface, "pointerdown", func(event js.Value) {
		if event.Get("button").Int() != 0 {
			return
		}
		event.Call("preventDefault")
		a.Update(func() {
			busy := !pointer.IsUndefined()
			if !d.accept(event, busy) {
				return
			}
			if busy {
				d.cancel()
			}
			pointer = event.Get("pointerId")
			_ = capture(surface, pointer) // without it, the drag only ends at the pad's edge
			d.press(within(surface, ui.PadSide)(event))
		})
	})
	bridge.Listen(surface, "pointermove", func(event js.Value) {
		if !event.Get("pointerId").Equal(pointer) {
			return
		}
		at := within(surface, ui.PadSide)
		a.Update(func() {
			// The browser sends one event a frame, and keeps the points in between.
			if event.Get("getCoalescedEvents").Truthy() {
				between := event.Call("getCoalescedEvents")
				for i := range between.Length() {
					d.move(at(between.Index(i)))
				}
			}
			d.move(at(event))
		})
	})
	for name, end := range map[string]func(){"pointerup": d.release, "pointercancel": d.cancel} {
		bridge.Listen(window, name, func(event js.Value) {
			if event.Get("pointerId").Equal(pointer) {
				pointer = js.Undefined()
				a.Update(end)
			}
		})
	}
}

func capture(element, pointer js.Value) (err error) {
	defer bridge.Catch(&err)
	element.Call("setPointerCapture", pointer)
	return nil
}

// penPad is a component that can be drawn on.
type penPad interface {
	PenDown(at ink.Point)
	PenMove(to ink.Point)
	PenUp()
	PenCancel()
	PenResting() bool
	Blank() bool
}

// followPen draws with a mouse, a finger or a pen, and not with the palm that rests beside them.
func (a *app) followPen(pad js.Value, view penPad) {
	var byPen bool // the stroke in hand, or else the last one, is a pen's
	var lifted float64
	accept := func(event js.Value, busy bool) bool {
		kind := event.Get("pointerType").String()
		switch {
		case kind == "touch" && byPen && (busy || !view.Blank() && now()-lifted < palmTime):
			return false
		case busy && kind != "pen" && !view.PenResting():
			return false
		}
		byPen = kind == "pen"
		return true
	}
	a.followDrag(pad, drag{accept, view.PenDown, view.PenMove, func() { view.PenUp(); lifted = now() }, view.PenCancel})
}

func (a *app) followUndoKey() {
	bridge.Listen(document, "keydown", func(event js.Value) {
		command := event.Get("ctrlKey").Truthy() || event.Get("metaKey").Truthy()
		if command && event.Get("key").String() == "z" && a.page.View() == web.Digits {
			event.Call("preventDefault")
			a.Update(a.page.Digits.Undo)
		}
	})
}

func now() float64 { return window.Get("performance").Call("now").Float() }

// followCrop moves the crop's frame, by pointer or by keyboard.
func (a *app) followCrop() {
	surface, crop := byID("crop"), &a.page.Digits.Crop
	first := func(_ js.Value, busy bool) bool { return !busy }
	a.followDrag(surface, drag{first, crop.Press, crop.Drag, crop.Release, crop.Release})
	a.followArrows(surface, func(target js.Value, step image.Point) {
		crop.Step(target.Get("dataset").Get("edge").String(), step)
	})
}

// followCursor selects a cell of the model's view, by pointer or by keyboard.
func (a *app) followCursor() {
	seen, arithmetic := byID("seen"), &a.page.Digits.Arithmetic
	for _, name := range []string{"pointerdown", "pointermove"} {
		bridge.Listen(seen, name, func(event js.Value) {
			at := within(seen, ink.Side)(event)
			a.Update(func() { arithmetic.Point(image.Pt(int(at.X), int(at.Y))) })
		})
	}
	a.followArrows(seen, func(_ js.Value, step image.Point) { arithmetic.Step(step) })
}

var arrows = map[string]image.Point{"ArrowLeft": {-1, 0}, "ArrowRight": {1, 0}, "ArrowUp": {0, -1}, "ArrowDown": {0, 1}}

// followArrows runs move, inside Update, for each arrow key that is pressed in an element.
func (a *app) followArrows(element js.Value, move func(target js.Value, step image.Point)) {
	bridge.Listen(element, "keydown", func(event js.Value) {
		if step, isArrow := arrows[event.Get("key").String()]; isArrow && !event.Get("altKey").Bool() {
			event.Call("preventDefault")
			a.Update(func() { move(event.Get("target"), step) })
		}
	})
}
