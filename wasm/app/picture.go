//go:build js

package main

import (
	"image"
	"runtime"
	"syscall/js"

	"bayeslab/models/ink/photo"
	"bayeslab/models/number"
	"bayeslab/models/say"
	"bayeslab/wasm/bridge"
	"bayeslab/wasm/job/cutting"
	"bayeslab/web/digits"
	"bayeslab/web/ui"
)

const (
	// workingSide is the most pixels a side that Go is given. A ballpoint line in a phone photo is still plain at that size.
	workingSide = 1600
	// sharpestSide is the most at which a whole picture is decoded, for a small part of it to be read.
	sharpestSide = 4096
)

// picture is a digits.Picture. The browser decodes it, and the worker finds its digits.
type picture struct {
	app    *app
	url    string
	source js.Value // what createImageBitmap takes: the file, or a bitmap of a vector drawing
	bounds image.Rectangle
}

// OpenPicture implements digits.Browser.
func (a *app) OpenPicture(chosen ui.File) (_ digits.Picture, err error) {
	defer bridge.Catch(&err)
	file := chosen.(bridge.File)
	if file.Err != nil {
		return nil, file.Err
	}
	if !window.Get("VideoFrame").Truthy() {
		return nil, say.Error("digits:no-codecs")
	}
	p := &picture{app: a, url: window.Get("URL").Call("createObjectURL", file.Handle).String(), source: file.Handle}
	runtime.AddCleanup(p, func(url string) { window.Get("URL").Call("revokeObjectURL", url) }, p.url)

	// Loading reads the size, and leaves the pixels for later.
	element := window.Get("Image").New()
	loaded, _ := bridge.Settle(func(succeed, fail js.Func) {
		element.Set("onload", succeed)
		element.Set("onerror", fail)
		element.Set("src", p.url)
	})
	if !loaded {
		return nil, say.Error("digits:not-a-picture")
	}
	p.bounds = image.Rect(0, 0, element.Get("naturalWidth").Int(), element.Get("naturalHeight").Int())
	if file.Handle.Get("type").String() == "image/svg+xml" {
		p.rasterize(element)
	}
	return p, photo.CheckSize(p.bounds.Dx(), p.bounds.Dy())
}

// rasterize gives pixels to a vector drawing, which may state no size of its own.
func (p *picture) rasterize(element js.Value) {
	size := image.Pt(workingSide, workingSide)
	if !p.bounds.Empty() {
		size = scaled(p.bounds.Size(), workingSide)
	}
	p.source, p.bounds = window.Get("OffscreenCanvas").New(size.X, size.Y), image.Rectangle{Max: size}
	p.source.Call("getContext", "2d").Call("drawImage", element, 0, 0, size.X, size.Y)
}

// scaled returns a size of the same shape whose longer side is side.
func scaled(size image.Point, side int) image.Point {
	return image.Pt(max(1, size.X*side/longer(size)), max(1, size.Y*side/longer(size)))
}

func longer(size image.Point) int { return max(size.X, size.Y) }

func (p *picture) URL() string { return p.url }

func (p *picture) Bounds() image.Rectangle { return p.bounds }

func (p *picture) Cut(part image.Rectangle) (cut *number.Cut, err error) {
	pixels, err := p.decode(part)
	if err != nil {
		return nil, say.Error("digits:damaged")
	}
	done := make(chan error, 1)
	p.app.Update(func() {
		p.app.Start(cutting.Request(pixels, part), func(parts [][]byte) { cut = cutting.Result(parts) }, func(err error) { done <- err })
	})
	err = <-done
	return cut, err
}

// decode waits for the pixels of a part. They come as a video frame, because privacy browsers scramble those of a canvas.
// It is the frame that is cropped: Chromium's createImageBitmap crops the wrong part of a photo that is stored on its side.
func (p *picture) decode(part image.Rectangle) (pixels cutting.Pixels, err error) {
	defer bridge.Catch(&err)
	whole := longer(p.bounds.Size())
	side := min(whole, sharpestSide, workingSide*whole/longer(part.Size()))
	size := scaled(p.bounds.Size(), side)
	bitmap, err := bridge.Await(window.Call("createImageBitmap", p.source, map[string]any{
		"resizeWidth": size.X, "resizeHeight": size.Y, "resizeQuality": "high", "premultiplyAlpha": "none",
	}))
	if err != nil {
		return pixels, err
	}
	defer bitmap.Call("close")
	frame := window.Get("VideoFrame").New(bitmap, map[string]any{"timestamp": 0})
	defer frame.Call("close")

	// Chromium leaves the pixels as they were stored, and says how to turn them.
	if rotation := frame.Get("rotation"); rotation.Truthy() {
		pixels.QuarterTurns = rotation.Int() / 90
	}
	pixels.Mirror = frame.Get("flip").Truthy()
	stored := pixels.StoredPart(image.Rectangle{Min: part.Min.Mul(side).Div(whole), Max: part.Max.Mul(side).Div(whole)}, size)
	pixels.Stored = image.NewNRGBA(image.Rectangle{Max: stored.Size()})
	array := window.Get("Uint8Array").New(len(pixels.Stored.Pix))
	defer bridge.Free(array)
	rect := map[string]any{"x": stored.Min.X, "y": stored.Min.Y, "width": stored.Dx(), "height": stored.Dy()}
	if _, err := bridge.Await(frame.Call("copyTo", array, map[string]any{"format": "RGBA", "rect": rect})); err != nil {
		return pixels, err
	}
	js.CopyBytesToGo(pixels.Stored.Pix, array)
	return pixels, nil
}
