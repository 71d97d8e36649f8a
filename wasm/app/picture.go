//go:build js

package main

import (
	"errors"
	"fmt"
	"image"
	"syscall/js"

	"bayeslab/models/ink"
)

// workingSide is the most pixels a side that Go is given. A ballpoint line in a phone photo is still plain at that size.
const workingSide = 1600

// Picture implements web.File. The browser decodes it, orientation and all, and
// hands over the pixels as a video frame: privacy browsers scramble those of a canvas.
func (f file) Picture() (_ image.Image, err error) {
	defer catch(&err)
	if f.err != nil {
		return nil, f.err
	}
	if !window.Get("VideoFrame").Truthy() {
		return nil, errors.New("this browser does not let a page read pictures; draw the digit instead")
	}
	url := window.Get("URL").Call("createObjectURL", f.handle)
	defer window.Get("URL").Call("revokeObjectURL", url)

	// Loading reads the size, and leaves the pixels for later.
	source := window.Get("Image").New()
	loaded, _ := settle(func(succeed, fail js.Func) {
		source.Set("onload", succeed)
		source.Set("onerror", fail)
		source.Set("src", url)
	})
	width, height := source.Get("naturalWidth").Int(), source.Get("naturalHeight").Int()
	if !loaded || width*height == 0 {
		return nil, errors.New("it is damaged, or not a picture that this browser can read; try a PNG or a JPEG")
	}
	if err := ink.CheckSize(width, height); err != nil {
		return nil, err
	}
	if longest := max(width, height); longest > workingSide {
		width, height = max(1, width*workingSide/longest), max(1, height*workingSide/longest)
	}
	bitmap, err := await(window.Call("createImageBitmap", source, map[string]any{
		"resizeWidth": width, "resizeHeight": height, "resizeQuality": "high", "premultiplyAlpha": "none",
	}))
	if err != nil {
		return nil, fmt.Errorf("the browser could not decode it: %w", err)
	}
	defer bitmap.Call("close")
	frame := window.Get("VideoFrame").New(bitmap, map[string]any{"timestamp": 0})
	defer frame.Call("close")

	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	pixels := window.Get("Uint8Array").New(len(picture.Pix))
	defer free(pixels)
	if _, err := await(frame.Call("copyTo", pixels, map[string]any{"format": "RGBA"})); err != nil {
		return nil, fmt.Errorf("the browser could not decode it: %w", err)
	}
	js.CopyBytesToGo(picture.Pix, pixels)
	return picture, nil
}
