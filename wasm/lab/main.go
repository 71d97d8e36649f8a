//go:build js

// Lab is the Lab view's program. The page starts it when that view is first in
// sight, so it is no part of the first download. It renders beside the app, in
// the same document, and a second copy of it is the worker that does its training.
package main

import (
	"runtime/debug"
	"slices"
	"syscall/js"

	"github.com/vugu/vugu"
	"github.com/vugu/vugu/domrender"

	"bayeslab/wasm/address"
	"bayeslab/wasm/bridge"
	"bayeslab/wasm/host"
	"bayeslab/wasm/job"
	"bayeslab/wasm/job/mailtrial"
	"bayeslab/web/lab"
	"bayeslab/web/patch"
	"bayeslab/web/ui"
)

const (
	viewName = "lab"
	// memoryLimit makes the collector work harder before the heap grows: WebAssembly never gives memory back.
	memoryLimit = 320 << 20
)

var (
	window   = js.Global()
	document = window.Get("document")
)

// program is the real lab.Browser.
type program struct {
	events   vugu.EventEnv
	resident host.Resident
	workers  host.Workers
	stage    stageFrame
	kept     []string // what KeepData has asked for
	focus    string   // the ID of the element to focus after the next render
}

func main() {
	debug.SetGCPercent(200)
	debug.SetMemoryLimit(memoryLimit)
	bridge.LendTables()
	if document.IsUndefined() {
		bridge.Serve(jobs)
	}
	debug.SetGCPercent(400) // a collection holds up the page, whose heap is small

	var renderer *domrender.JSRenderer
	withOwnVugu(func() { renderer = ui.Must(domrender.New("#lab > *")) })
	p := &program{events: renderer.EventEnv()}
	p.resident.Script, p.resident.Update = "labWorker", p.Update
	p.workers.Script, p.workers.Update = "digitReader", p.Update
	builder, view := ui.Must(vugu.NewBuildEnv(p.events)), lab.New(p)
	binding := address.Bind(viewName, view, p.Update)

	var tree patch.Tree
	render := func() {
		p.events.Lock()
		changes, focus := tree.Changes(builder.RunBuild(view)), p.focus
		p.focus = ""
		p.events.UnlockOnly()
		withOwnVugu(func() { ui.Must(0, renderer.Render(changes)) })
		p.stage.follow(view, p.Update)
		binding.Rendered()
		if element := document.Call("getElementById", focus); element.Truthy() {
			element.Call("focus")
		}
	}
	p.resident.Start(job.Request{Name: wakeName}, nil, func(error) {})
	render()
	host.OnFiles(inSight, func(items js.Value, button string) {
		go func() {
			files := host.List(items)
			p.Update(func() { view.Open(files, button) })
		}()
	})
	// The boot script must call back into a program that is at rest, so that each event is rendered before the next.
	window.Get("Promise").Call("resolve").Call("then", window.Get("releaseLabInput"))
	document.Get("documentElement").Get("dataset").Set("labReady", "")
	for renderer.EventWait() {
		render()
	}
}

func inSight() bool { return address.Shown() == viewName }

var vuguState = window.Get("Object").New()

// withOwnVugu runs a call into Vugu's helper script, which keeps its state in one global. The app has that at all other times.
func withOwnVugu(call func()) {
	defer window.Set("vuguState", window.Get("vuguState"))
	window.Set("vuguState", vuguState)
	call()
}

// Update implements ui.Updater.
func (p *program) Update(change func()) {
	p.events.Lock()
	defer p.events.UnlockRender()
	change()
}

// Yield implements ui.Updater.
func (*program) Yield() { host.Yield() }

// Focus implements ui.Focuser.
func (p *program) Focus(id string) { p.focus = id }

// Start implements ui.Worker.
func (p *program) Start(request job.Request, receive func(parts [][]byte), done func(error)) (cancel func()) {
	if jobs[request.Name] == nil {
		return p.workers.Start(request, receive, done)
	}
	if request.Name == mailtrial.Name {
		p.KeepData(mailtrial.FilePrefix)
	}
	return p.resident.Start(request, receive, done)
}

// KeepData implements lab.Browser.
func (p *program) KeepData(prefix string) {
	if slices.Contains(p.kept, prefix) {
		return
	}
	p.kept = append(p.kept, prefix)
	go func() {
		if workers := window.Get("navigator").Get("serviceWorker"); workers.Truthy() {
			if registration, err := bridge.Await(workers.Get("ready")); err == nil {
				registration.Get("active").Call("postMessage", prefix)
			}
		}
	}()
}

// Download implements lab.Browser.
func (*program) Download(name string, content []byte) { host.Download(name, content) }

// Hand implements lab.Browser.
func (*program) Hand(view, kind string, data []byte) { host.Hand(view, kind, data) }
