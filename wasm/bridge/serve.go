//go:build js

package bridge

import (
	"syscall/js"

	"bayeslab/wasm/job"
)

// Serve makes this program a worker that does the jobs that the page asks for. It never returns.
func Serve(jobs map[string]job.Func) {
	var files []job.File
	Listen(global, "message", func(event js.Value) {
		m := Receive(event)
		if files = append(files, m.Files...); m.Kind == Start {
			go run(jobs[m.Text], job.Request{Name: m.Text, Input: m.Parts, Files: files})
			files = nil
		}
	})
	Message{Kind: Ready}.Post(global)
	select {}
}

func run(do job.Func, request job.Request) {
	send := func(parts ...[]byte) { Message{Kind: Result, Parts: parts}.Post(global) }
	done := Message{Kind: Done}
	if err := do(request, send); err != nil {
		done.Text = err.Error()
	}
	done.Post(global)
}
