//go:build js

package main

import (
	"syscall/js"

	"bayeslab/models/ink"
	"bayeslab/models/say"
	"bayeslab/wasm/bridge"
	"bayeslab/wasm/scene"
	"bayeslab/web"
)

// padFrame is the app's end of the Ebitengine pad. Its state shows as data-pad
// on <html>, so that the page's own strokes stand in until the pad has painted.
type padFrame struct {
	update func(change func()) // is the app's Update; nil until the pad may load
	frame  js.Value
	state  string // the last of the pad's messages that counts
	sent   *ink.Grid
}

func (p *padFrame) load(page *web.Page) {
	p.frame = document.Call("createElement", "iframe")
	for name, value := range map[string]string{
		"id": "pad-frame", "title": say.Text("digits:pad"), "inert": "", "tabindex": "-1", "aria-hidden": "true",
		"src": document.Call("querySelector", "script[data-pad]").Get("dataset").Get("pad").String(),
	} {
		p.frame.Call("setAttribute", name, value)
	}
	hear := func(message string) { p.update(func() { p.hear(message, page) }) }
	bridge.Listen(window, "message", func(event js.Value) {
		if event.Get("source").Equal(p.frame.Get("contentWindow")) {
			hear(event.Get("data").String())
		}
	})
	// A frame loads even when its file does not, and then holds an error page with no script to report that.
	bridge.Listen(p.frame, "load", func(js.Value) {
		if content := p.frame.Get("contentDocument"); !content.Truthy() || !content.Call("querySelector", "script[data-wasm]").Truthy() {
			hear(scene.Failed)
		}
	})
	byID("pad-holder").Call("append", p.frame)
}

func (p *padFrame) hear(message string, page *web.Page) {
	if p.state == scene.NoWebGL { // the boot script goes on to say that the program has stopped
		return
	}
	shown := "failed"
	switch p.state = message; message {
	case scene.Ready:
		shown, p.sent = "loading", nil
	case scene.Painted:
		shown = "painted"
	case scene.NoWebGL:
		page.Digits.CanvasFailed("digits:no-webgl")
	default:
		page.Digits.CanvasFailed("digits:no-canvas")
	}
	root.Get("dataset").Set("pad", shown)
}

// follow loads the pad when it first comes into sight, and posts it the cells whenever they change.
func (p *padFrame) follow(page *web.Page) {
	inSight := page.View() == web.Digits
	if inSight && p.update != nil && p.frame.IsUndefined() {
		p.load(page)
	}
	if !inSight || p.state != scene.Ready && p.state != scene.Painted {
		p.sent = nil
		return
	}
	if cells := page.Digits.Canvas(); p.sent == nil || cells != *p.sent {
		p.sent = &cells
		p.frame.Get("contentWindow").Call("postMessage", bridge.ToJS(cells[:]), window.Get("location").Get("origin"))
	}
}
