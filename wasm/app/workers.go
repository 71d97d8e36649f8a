//go:build js

package main

import (
	"errors"
	"slices"
	"syscall/js"
	"time"

	"bayeslab/wasm/bridge"
	"bayeslab/wasm/job"
)

const (
	// idleTime is how long a worker is kept for the next job. Only ending it gives its memory back.
	idleTime = 30 * time.Second
	// filesPerTurn is how many files are handled before the page gets a turn.
	filesPerTurn = 250
)

// workers holds the one worker that is kept between jobs. Jobs that overlap each get their own.
type workers struct {
	idle  *worker
	timer *time.Timer
}

// worker is the app's end of a running wasm/worker.
type worker struct {
	handle   js.Value
	ready    bool
	messages []bridge.Message // received and not yet handled
	arrived  chan struct{}
	listener js.Func
}

func newWorker() (_ *worker, err error) {
	defer bridge.Catch(&err)
	files := document.Call("querySelector", "script[data-worker]").Get("dataset")
	catalogue := window.Get("URL").New(files.Get("text"), document.Get("baseURI")).Get("href")
	w := &worker{handle: window.Get("Worker").New(files.Get("worker"), map[string]any{"name": catalogue}), arrived: make(chan struct{}, 1)}
	w.listener = js.FuncOf(func(_ js.Value, args []js.Value) any {
		if event := args[0]; event.Get("type").String() == "message" {
			w.deliver(bridge.Receive(event))
		} else {
			event.Call("preventDefault")
			w.fail()
		}
		return nil
	})
	w.handle.Set("onmessage", w.listener)
	w.handle.Set("onerror", w.listener)
	return w, nil
}

func (w *worker) deliver(m bridge.Message) {
	w.messages = append(w.messages, m)
	select {
	case w.arrived <- struct{}{}:
	default:
	}
}

// fail ends the job of a worker that did not load, or has crashed.
func (w *worker) fail() {
	cause := "the page could not load the part of itself that does this; check your connection, reload and try again"
	if w.ready {
		cause = "the work stopped early, perhaps for lack of memory"
	}
	w.end()
	w.deliver(bridge.Message{Kind: bridge.Done, Text: cause})
}

func (w *worker) end() {
	w.ready = false
	w.handle.Set("onmessage", nil)
	w.handle.Set("onerror", nil)
	w.handle.Call("terminate")
	w.listener.Release()
}

// next waits for a message.
func (w *worker) next() bridge.Message {
	for len(w.messages) == 0 {
		<-w.arrived
	}
	m := w.messages[0]
	w.messages = slices.Delete(w.messages, 0, 1)
	return m
}

// run does a job and waits for its end.
func (w *worker) run(request job.Request, receive func(parts [][]byte)) error {
	if w.ready {
		w.post(request)
	}
	for {
		switch m := w.next(); {
		case m.Kind == bridge.Ready:
			w.ready = true
			w.post(request)
		case m.Kind == bridge.Result:
			receive(m.Parts)
		case m.Text != "":
			return errors.New(m.Text)
		default:
			return nil
		}
	}
}

func (w *worker) post(request job.Request) {
	for files := range slices.Chunk(request.Files, filesPerTurn) {
		if (bridge.Message{Kind: bridge.Files, Files: files}).Post(w.handle); len(files) == filesPerTurn {
			yield()
		}
	}
	bridge.Message{Kind: bridge.Start, Text: request.Name, Parts: request.Input}.Post(w.handle)
}

func (ws *workers) take() (*worker, error) {
	w := ws.idle
	if w == nil {
		return newWorker()
	}
	ws.idle = nil
	ws.timer.Stop()
	return w, nil
}

func (ws *workers) keep(w *worker) {
	if !w.ready || ws.idle != nil {
		w.end()
		return
	}
	ws.idle, ws.timer = w, time.AfterFunc(idleTime, func() {
		if ws.idle == w {
			ws.idle = nil
			w.end()
		}
	})
}

// Start implements ui.Worker.
func (a *app) Start(request job.Request, receive func(parts [][]byte), done func(error)) (cancel func()) {
	over := false
	unlessOver := func(change func()) {
		a.Update(func() {
			if !over {
				change()
			}
		})
	}
	w, err := a.workers.take()
	go func() {
		if err == nil {
			err = w.run(request, func(parts [][]byte) { unlessOver(func() { receive(parts) }) })
		}
		unlessOver(func() {
			if over = true; w != nil {
				a.workers.keep(w)
			}
			done(err)
		})
	}()
	return func() {
		if !over && w != nil {
			w.fail()
		}
		over = true
	}
}
