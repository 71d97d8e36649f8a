//go:build js

package main

import (
	"bytes"
	"syscall/js"

	"bayeslab/models/say"
	"bayeslab/wasm/bridge"
	"bayeslab/wasm/host"
	"bayeslab/wasm/scene"
	"bayeslab/web/lab"
)

// stageFrame is the lab's end of the Ebitengine program that paints the class pictures and the wall.
// Until that has painted, and for good without WebGL, the page's own SVG stands in.
type stageFrame struct {
	frame js.Value
	ready bool
	sent  []byte
}

// follow loads the frame once there is a stage, and posts it the tiles whenever they change.
func (s *stageFrame) follow(view *lab.View, update func(change func())) {
	holder := document.Call("getElementById", "lab-holder")
	if s.frame.IsUndefined() && holder.Truthy() && view.ShowsDigits() {
		s.load(holder, update)
	}
	if tiles := view.Digits.Scene(); s.ready && view.ShowsDigits() && !bytes.Equal(tiles, s.sent) {
		s.sent = tiles
		s.frame.Get("contentWindow").Call("postMessage", bridge.ToJS(tiles), window.Get("location").Get("origin"))
	}
}

func (s *stageFrame) load(holder js.Value, update func(change func())) {
	s.frame = document.Call("createElement", "iframe")
	if !document.Call("createElement", "canvas").Call("getContext", "webgl2").Truthy() {
		return // which also saves the download
	}
	for name, value := range map[string]string{
		"id": "lab-frame", "title": say.Text("lab:stage"), "inert": "", "tabindex": "-1", "aria-hidden": "true", "src": host.SiteFile("pad"),
	} {
		s.frame.Call("setAttribute", name, value)
	}
	bridge.Listen(window, "message", func(event js.Value) {
		if !event.Get("source").Equal(s.frame.Get("contentWindow")) {
			return
		}
		message := event.Get("data").String()
		document.Get("documentElement").Call("toggleAttribute", "data-lab-painted", message == scene.Painted)
		if message == scene.NoWebGL || message == scene.Failed {
			s.frame.Call("remove")
		}
		if message != scene.Painted {
			update(func() { s.ready, s.sent = message == scene.Ready, nil })
		}
	})
	holder.Call("append", s.frame)
}
