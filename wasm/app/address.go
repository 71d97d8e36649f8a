//go:build js

package main

import (
	"syscall/js"

	"bayeslab/models/say"
	"bayeslab/wasm/address"
	"bayeslab/wasm/bridge"
	"bayeslab/web"
	"bayeslab/web/ui"
)

// followAddress shows the view that the address names, in the state that it names.
func (a *app) followAddress() (bindings []*address.Binding) {
	show := func() {
		a.page.Show(web.View(address.Shown()))
		document.Set("title", a.page.Title())
		if named, _ := address.Current(); named != "" && named != address.Shown() {
			address.Complain(say.Text("page:no-such-view", ui.Shorten(named, 30)))
		}
	}
	show()
	bridge.Listen(window, "hashchange", func(js.Value) { a.Update(show) })
	for view, state := range a.page.Linked() {
		bindings = append(bindings, address.Bind(string(view), state, a.Update))
	}
	return bindings
}

// Address implements web.Browser.
func (*app) Address() string { return window.Get("location").Get("href").String() }
