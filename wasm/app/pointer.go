//go:build js

package main

import (
	"image"
	"syscall/js"

	"bayeslab/models/ink"
	"bayeslab/wasm/bridge"
	"bayeslab/web"
	"bayeslab/web/digits"
)

// square maps the pointer into an element that is side units wide, whatever the zoom.
func square(element js.Value, side float64) func(event js.Value) ink.Point {
	box := element.Call("getBoundingClientRect")
	left, top, scale := box.Get("left").Float(), box.Get("top").Float(), side/box.Get("width").Float()
	return func(event js.Value) ink.Point {
		return ink.Point{X: (event.Get("clientX").Float() - left) * scale, Y: (event.Get("clientY").Float() - top) * scale}
	}
}

// followPen draws with one pointer at a time, be it a mouse, a finger or a pen.
func (a *app) followPen() {
	pad, view := byID("pad"), a.page.Digits
	var pointer js.Value // the ID of the one that is drawing
	bridge.Listen(pad, "pointerdown", func(event js.Value) {
		if !pointer.IsUndefined() || event.Get("button").Int() != 0 {
			return
		}
		event.Call("preventDefault")
		pointer = event.Get("pointerId")
		_ = capture(pad, pointer) // without it, the stroke only ends at the pad's edge
		a.Update(func() { view.PenDown(square(pad, digits.PadSide)(event)) })
	})
	bridge.Listen(pad, "pointermove", func(event js.Value) {
		if !event.Get("pointerId").Equal(pointer) {
			return
		}
		at := square(pad, digits.PadSide)
		a.Update(func() {
			// The browser sends one event a frame, and keeps the points in between.
			if event.Get("getCoalescedEvents").Truthy() {
				between := event.Call("getCoalescedEvents")
				for i := range between.Length() {
					view.PenMove(at(between.Index(i)))
				}
			}
			view.PenMove(at(event))
		})
	})
	for _, end := range []string{"pointerup", "pointercancel"} {
		bridge.Listen(window, end, func(event js.Value) {
			if event.Get("pointerId").Equal(pointer) {
				pointer = js.Undefined()
				a.Update(view.PenUp)
			}
		})
	}
	bridge.Listen(document, "keydown", func(event js.Value) {
		command := event.Get("ctrlKey").Truthy() || event.Get("metaKey").Truthy()
		if command && event.Get("key").String() == "z" && a.page.View() == web.Digits {
			event.Call("preventDefault")
			a.Update(view.Undo)
		}
	})
}

func capture(element, pointer js.Value) (err error) {
	defer bridge.Catch(&err)
	element.Call("setPointerCapture", pointer)
	return nil
}

var arrows = map[string]image.Point{"ArrowLeft": {-1, 0}, "ArrowRight": {1, 0}, "ArrowUp": {0, -1}, "ArrowDown": {0, 1}}

// followCursor selects a cell of the model's view, by pointer or by keyboard.
func (a *app) followCursor() {
	seen, evidence := byID("seen"), &a.page.Digits.Evidence
	for _, name := range []string{"pointerdown", "pointermove"} {
		bridge.Listen(seen, name, func(event js.Value) {
			at := square(seen, ink.Side)(event)
			a.Update(func() { evidence.Point(image.Pt(int(at.X), int(at.Y))) })
		})
	}
	bridge.Listen(seen, "keydown", func(event js.Value) {
		if step, isArrow := arrows[event.Get("key").String()]; isArrow && !event.Get("altKey").Bool() {
			event.Call("preventDefault")
			a.Update(func() { evidence.Step(step) })
		}
	})
}
