//go:build js

package main

import (
	"bytes"
	"math"
	"syscall/js"

	"bayeslab/models/digit"
	"bayeslab/wasm/bridge"
	"bayeslab/wasm/scene"
	"bayeslab/web"
)

// padFrame is the app's end of the Ebitengine pad. Its state shows as data-pad
// on <html>, so that the page's own pictures stand in until the pad has painted.
type padFrame struct {
	render func() // asks for the scene again; nil until the pad may load
	frame  js.Value
	ready  bool
	sent   []byte
}

func (p *padFrame) load() {
	p.frame = document.Call("createElement", "iframe")
	for name, value := range map[string]string{
		"id": "pad-frame", "title": "The drawing's cells and the evidence", "inert": "", "tabindex": "-1", "aria-hidden": "true",
		"src": document.Call("querySelector", "script[data-pad]").Get("dataset").Get("pad").String(),
	} {
		p.frame.Call("setAttribute", name, value)
	}
	bridge.Listen(window, "message", func(event js.Value) {
		if !event.Get("source").Equal(p.frame.Get("contentWindow")) {
			return
		}
		switch event.Get("data").String() {
		case scene.Ready:
			p.ready, p.sent = true, nil
			root.Get("dataset").Set("pad", "loading")
			p.render()
		case scene.Painted:
			root.Get("dataset").Set("pad", "painted")
		case scene.Failed:
			p.ready = false
			root.Get("dataset").Set("pad", "failed")
		}
	})
	byID("pad-holder").Call("append", p.frame)
}

// follow loads the pad when it first comes into sight, and posts it each new scene while it is.
func (p *padFrame) follow(page *web.Page) {
	inSight := page.View() == web.Digits
	if inSight && p.render != nil && p.frame.IsUndefined() {
		p.load()
	}
	if !p.ready || !inSight {
		p.sent = nil
		return
	}
	next := scene.Scene{Canvas: page.Digits.Canvas(), Seen: page.Digits.Seen(), Marks: marks(page.Digits.Evidence.Items())}
	if data := next.Append(nil); !bytes.Equal(data, p.sent) {
		p.sent = data
		p.frame.Get("contentWindow").Call("postMessage", bridge.ToJS(data), window.Get("location").Get("origin"))
	}
}

func marks(evidence []digit.Evidence) []scene.Mark {
	strongest := math.SmallestNonzeroFloat64
	for _, e := range evidence {
		strongest = max(strongest, math.Abs(e.LogRatio))
	}
	marks := make([]scene.Mark, len(evidence))
	for i, e := range evidence {
		marks[i] = scene.Mark{
			Area:      scene.Area{Left: uint8(e.Area.Min.X), Top: uint8(e.Area.Min.Y), Right: uint8(e.Area.Max.X), Bottom: uint8(e.Area.Max.Y)},
			Direction: int8(e.Direction), Weight: int8(math.Round(e.LogRatio / strongest * scene.MaxWeight)),
		}
	}
	return marks
}
