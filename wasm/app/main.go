//go:build js

// App is the page's program: it wires the components in bayeslab/web to the browser.
package main

import (
	"runtime/debug"
	"sync"
	"syscall/js"
	"time"

	"github.com/vugu/vugu"
	"github.com/vugu/vugu/domrender"

	"bayeslab/wasm/bridge"
	"bayeslab/wasm/host"
	"bayeslab/web"
	"bayeslab/web/patch"
)

const (
	// memoryLimit makes the collector work harder before the heap grows: WebAssembly never gives memory back.
	memoryLimit = 160 << 20
	// storagePatience is how long the page waits for the visitor's lessons before it answers without them.
	storagePatience = time.Second
)

var (
	window   = js.Global()
	document = window.Get("document")
	root     = document.Get("documentElement")
)

func byID(id string) js.Value { return document.Call("getElementById", id) }

// app is the real web.Browser.
type app struct {
	page    *web.Page
	events  vugu.EventEnv
	textBox js.Value
	pad     padFrame
	focus   string // the ID of the element to focus after the next render
	// otherModels is fetchOtherModels, once.
	otherModels func()
	storage
	host.Workers
}

func main() {
	debug.SetMemoryLimit(memoryLimit)
	bridge.LendTables()

	renderer, err := domrender.New("#page")
	check(err)
	builder, err := vugu.NewBuildEnv(renderer.EventEnv())
	check(err)

	a := &app{events: renderer.EventEnv(), textBox: byID("mail-input")}
	a.page, a.otherModels = web.New(a), sync.OnceFunc(a.fetchOtherModels)
	a.Workers = host.Workers{Script: "worker", Update: a.Update}
	others := &a.page.Store.Others
	others.Pending = true
	bindings := a.followAddress()
	a.followTextBox()

	var tree patch.Tree
	render := func() {
		a.events.Lock()
		others.Missed = false
		build := builder.RunBuild(a.page)
		if root.Call("toggleAttribute", "data-waiting", others.Missed); others.Missed {
			a.events.UnlockOnly()
			go a.otherModels()
			return
		}
		changes := tree.Changes(build)
		a.pad.follow(a.page)
		focus := a.focus
		a.focus = ""
		a.events.UnlockOnly()
		check(renderer.Render(changes))
		for _, binding := range bindings {
			binding.Rendered()
		}
		if focus != "" && byID(focus).Truthy() {
			byID(focus).Call("focus")
		}
	}
	render()
	a.followPen(byID("pad"), a.page.Digits)
	a.followPen(byID("teach-pad"), &a.page.Teach.Hand)
	a.followUndoKey()
	a.followCrop()
	a.followCursor()
	a.followFiles()
	host.OnHanded(func(view, kind string, data []byte) { a.Update(func() { a.page.Take(web.View(view), kind, data) }) })
	guardAgainstRepeats()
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
	bridge.Listen(window, "beforeunload", func(event js.Value) {
		if a.page.Busy() {
			event.Call("preventDefault")
		}
	})
	// The boot script must call back into a program that is at rest, so that each event is rendered before the next.
	_, err := bridge.Await(window.Get("Promise").Call("resolve").Call("then", window.Get("releaseInput")))
	check(err)
	root.Get("dataset").Set("ready", "")
	go a.otherModels()

	a.Update(func() { a.pad.update = a.Update })
	// Browsers offer a service worker only over HTTPS and on this machine.
	if workers := window.Get("navigator").Get("serviceWorker"); workers.Truthy() {
		if _, err := bridge.Await(workers.Call("register", "worker.js")); err != nil {
			println("The page will not work offline:", err.Error())
		}
	}
}

// Update implements ui.Updater.
func (a *app) Update(change func()) {
	a.events.Lock()
	defer a.events.UnlockRender()
	change()
}

// Yield implements ui.Updater.
func (*app) Yield() { host.Yield() }

// Focus implements ui.Focuser.
func (a *app) Focus(id string) { a.focus = id }

// check ends the program, which the boot script reports, on an error that only a broken build can cause.
func check(err error) {
	if err != nil {
		panic(err)
	}
}
