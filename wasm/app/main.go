//go:build js

// App is the page's program: it wires the components in bayeslab/web to the browser.
package main

import (
	"runtime/debug"
	"syscall/js"
	"time"

	"github.com/vugu/vugu"
	"github.com/vugu/vugu/domrender"

	"bayeslab/models/email"
	"bayeslab/web"
	"bayeslab/web/patch"
)

const (
	// memoryLimit makes the collector work harder before the heap grows: WebAssembly never gives memory back.
	memoryLimit = 160 << 20
	// storagePatience is how long the page waits for the visitor's lessons before it answers without them.
	storagePatience = time.Second
)

// app is the real web.Browser.
type app struct {
	page    *web.Page
	events  vugu.EventEnv
	textBox js.Value
	pad     padFrame
	storage
}

func main() {
	debug.SetMemoryLimit(memoryLimit)
	email.CharsetReader = decodeCharset

	renderer, err := domrender.New("#page")
	check(err)
	builder, err := vugu.NewBuildEnv(renderer.EventEnv())
	check(err)

	a := &app{events: renderer.EventEnv(), textBox: byID("mail-input")}
	a.page = web.New(a)
	a.followAddress()
	a.followTextBox()

	var tree patch.Tree
	render := func() {
		a.events.Lock()
		changes := tree.Changes(builder.RunBuild(a.page))
		a.pad.follow(a.page)
		a.events.UnlockOnly()
		check(renderer.Render(changes))
	}
	render()
	a.followPen()
	a.followCursor()
	a.followFiles()
	go a.start()
	for renderer.EventWait() {
		render()
	}
}

// start loads what the visitor taught, declares the page ready, and only then fetches the rest.
func (a *app) start() {
	loaded := make(chan struct{})
	a.Update(func() { a.page.Store.Reload(func() { close(loaded) }) })
	select {
	case <-loaded:
	case <-time.After(storagePatience):
	}
	a.onOtherTabChange(func() { a.Update(func() { a.page.Store.Reload(func() {}) }) })
	listen(window, "beforeunload", func(event js.Value) {
		if a.page.Busy() {
			event.Call("preventDefault")
		}
	})
	root.Get("dataset").Set("ready", "")

	a.Update(func() { a.pad.render = func() { a.Update(func() {}) } })
	// Browsers offer a service worker only over HTTPS and on this machine.
	if workers := window.Get("navigator").Get("serviceWorker"); workers.Truthy() {
		if _, err := await(workers.Call("register", "worker.js")); err != nil {
			println("The page will not work offline:", err.Error())
		}
	}
}

// Update implements web.Browser.
func (a *app) Update(change func()) {
	a.events.Lock()
	defer a.events.UnlockRender()
	change()
}

func (a *app) followAddress() {
	navigate := func() { a.page.Navigate(window.Get("location").Get("hash").String()) }
	navigate()
	listen(window, "hashchange", func(js.Value) { a.Update(navigate) })
}

// check ends the program, which the boot script reports, on an error that only a broken build can cause.
func check(err error) {
	if err != nil {
		panic(err)
	}
}
