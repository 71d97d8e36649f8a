//go:build js

package main

import (
	"errors"
	"fmt"
	"image"
	"syscall/js"

	"bayeslab/models/ink/photo"
	"bayeslab/wasm/bridge"
	"bayeslab/web/ui"
)

// workingSide is the most pixels a side that Go is given. A ballpoint line in a phone photo is still plain at that size.
const workingSide = 1600

// Picture implements digits.Browser. The browser decodes it, and hands over
// the pixels as a video frame: privacy browsers scramble those of a canvas.
func (*app) Picture(chosen ui.File) (_ image.Image, err error) {
	f := chosen.(bridge.File)
	defer bridge.Catch(&err)
	if f.Err != nil {
		return nil, f.Err
	}
	if !window.Get("VideoFrame").Truthy() {
		return nil, errors.New("this browser does not let a page read pictures; draw the digit instead")
	}
	url := window.Get("URL").Call("createObjectURL", f.Handle)
	defer window.Get("URL").Call("revokeObjectURL", url)

	// Loading reads the size, and leaves the pixels for later.
	source := window.Get("Image").New()
	loaded, _ := bridge.Settle(func(succeed, fail js.Func) {
		source.Set("onload", succeed)
		source.Set("onerror", fail)
		source.Set("src", url)
	})
	width, height := source.Get("naturalWidth").Int(), source.Get("naturalHeight").Int()
	if !loaded || width*height == 0 {
		return nil, errors.New("it is damaged, or not a picture that this browser can read; try a PNG or a JPEG")
	}
	if err := photo.CheckSize(width, height); err != nil {
		return nil, err
	}
	if longest := max(width, height); longest > workingSide {
		width, height = max(1, width*workingSide/longest), max(1, height*workingSide/longest)
	}
	bitmap, err := bridge.Await(window.Call("createImageBitmap", source, map[string]any{
		"resizeWidth": width, "resizeHeight": height, "resizeQuality": "high", "premultiplyAlpha": "none",
	}))
	if err != nil {
		return nil, fmt.Errorf("the browser could not decode it: %w", err)
	}
	defer bitmap.Call("close")
	frame := window.Get("VideoFrame").New(bitmap, map[string]any{"timestamp": 0})
	defer frame.Call("close")

	visible := frame.Get("visibleRect")
	picture := image.NewNRGBA(image.Rect(0, 0, visible.Get("width").Int(), visible.Get("height").Int()))
	pixels := window.Get("Uint8Array").New(len(picture.Pix))
	defer bridge.Free(pixels)
	if _, err := bridge.Await(frame.Call("copyTo", pixels, map[string]any{"format": "RGBA"})); err != nil {
		return nil, fmt.Errorf("the browser could not decode it: %w", err)
	}
	js.CopyBytesToGo(picture.Pix, pixels)
	// Chromium leaves the pixels as they were stored, and says how to turn them.
	quarterTurns := 0
	if rotation := frame.Get("rotation"); rotation.Truthy() {
		quarterTurns = rotation.Int() / 90
	}
	return orient(picture, quarterTurns, frame.Get("flip").Truthy()), nil
}

// orient turns a picture clockwise, and then mirrors it if asked.
func orient(stored *image.NRGBA, quarterTurns int, mirror bool) *image.NRGBA {
	if quarterTurns == 0 && !mirror {
		return stored
	}
	w, h := stored.Rect.Dx(), stored.Rect.Dy()
	upright := image.NewNRGBA(stored.Rect)
	if quarterTurns%2 == 1 {
		upright.Rect, upright.Stride = image.Rect(0, 0, h, w), 4*h
	}
	for y := range h {
		for x := range w {
			to := [4]image.Point{{x, y}, {h - 1 - y, x}, {w - 1 - x, h - 1 - y}, {y, w - 1 - x}}[quarterTurns]
			if mirror {
				to.X = upright.Rect.Max.X - 1 - to.X
			}
			*(*[4]byte)(upright.Pix[to.Y*upright.Stride+4*to.X:]) = [4]byte(stored.Pix[y*stored.Stride+4*x:])
		}
	}
	return upright
}
