//go:build js

// Worker does the page's long jobs on a thread of its own. The page starts it
// when it first has one, so its code is no part of the first download.
package main

import (
	"runtime/debug"
	"syscall/js"

	"bayeslab/wasm/bridge"
	"bayeslab/wasm/job"
)

// memoryLimit makes the collector work harder before the heap grows: WebAssembly never gives memory back.
const memoryLimit = 160 << 20

func main() {
	debug.SetGCPercent(200)
	debug.SetMemoryLimit(memoryLimit)
	bridge.LendTables()

	page := js.Global()
	var files []job.File
	bridge.Listen(page, "message", func(event js.Value) {
		m := bridge.Receive(event)
		if files = append(files, m.Files...); m.Kind == bridge.Start {
			go run(page, job.Request{Name: m.Text, Input: m.Parts, Files: files})
			files = nil
		}
	})
	bridge.Message{Kind: bridge.Ready}.Post(page)
	select {}
}

func run(page js.Value, request job.Request) {
	send := func(parts ...[]byte) { bridge.Message{Kind: bridge.Result, Parts: parts}.Post(page) }
	done := bridge.Message{Kind: bridge.Done}
	if err := jobs[request.Name](request, send); err != nil {
		done.Text = err.Error()
	}
	done.Post(page)
}
