//go:build js

package main

import (
	"syscall/js"

	"bayeslab/wasm/bridge"
	"bayeslab/wasm/host"
	"bayeslab/web"
)

// followFiles opens files that are chosen, dropped or pasted.
func (a *app) followFiles() {
	// The files go to the view that was in sight, however long it takes to list them.
	open := func(items js.Value, button string) {
		items, view := window.Get("Array").Call("from", items), a.page.View()
		go func() {
			files := host.List(items)
			a.Update(func() { a.page.Open(view, files, button) })
		}()
	}
	host.OnFiles(func() bool { return a.page.View() != web.Lab }, open)
	bridge.Listen(document, "paste", func(event js.Value) {
		// Copied text may come with a picture of itself.
		clipboard := event.Get("clipboardData")
		isText := a.page.View() == web.Mail && clipboard.Call("getData", "text/plain").Truthy()
		if files := clipboard.Get("files"); files.Length() > 0 && !isText {
			event.Call("preventDefault")
			open(files, "")
		}
	})
}

// Download implements teach.Browser.
func (*app) Download(name string, data []byte) { host.Download(name, data) }
