//go:build js

// Package host is what the page's two Vugu programs, the app and the lab, both ask of the browser.
package host

import (
	"syscall/js"

	"bayeslab/wasm/bridge"
)

var (
	window   = js.Global()
	document = window.Get("document")
)

// SiteFile returns the full URL that an attribute of the boot script's tag names, such as "worker" for data-worker.
func SiteFile(name string) string {
	path := document.Call("querySelector", "script[data-worker]").Get("dataset").Get(name)
	return window.Get("URL").New(path, document.Get("baseURI")).Get("href").String()
}

// Yield lets the browser paint and take input. It waits on a message, because a hidden tab's timers are slowed.
func Yield() {
	channel := window.Get("MessageChannel").New()
	defer channel.Get("port1").Call("close")
	bridge.Settle(func(succeed, _ js.Func) {
		channel.Get("port1").Set("onmessage", succeed)
		channel.Get("port2").Call("postMessage", nil)
	})
}

// handEvent carries what the lab gives to a view of the app.
const handEvent = "handed"

// Hand gives a view of the app something to show, and brings that view into sight.
func Hand(view, kind string, data []byte) {
	detail := []any{view, kind, bridge.ToJS(data)}
	window.Call("dispatchEvent", window.Get("CustomEvent").New(handEvent, map[string]any{"detail": detail}))
	window.Get("location").Set("hash", view)
	window.Call("scrollTo", 0, 0)
}

// OnHanded calls take with whatever is given to Hand.
func OnHanded(take func(view, kind string, data []byte)) {
	bridge.Listen(window, handEvent, func(event js.Value) {
		detail := event.Get("detail")
		take(detail.Index(0).String(), detail.Index(1).String(), bridge.ToGo(detail.Index(2)))
	})
}
