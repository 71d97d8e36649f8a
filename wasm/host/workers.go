//go:build js

package host

import (
	"errors"
	"slices"
	"syscall/js"
	"time"

	"bayeslab/models/say"
	"bayeslab/wasm/bridge"
	"bayeslab/wasm/job"
)

const (
	// idleTime is how long a worker is kept for the next job. Only ending it gives its memory back.
	idleTime = 30 * time.Second
	// filesPerTurn is how many files are handled before the page gets a turn.
	filesPerTurn = 250
)

// Workers is the ui.Worker for jobs that share nothing. It keeps one worker between jobs, and jobs that overlap each get their own.
type Workers struct {
	Script string              // as SiteFile names it
	Update func(change func()) // the program's ui.Updater

	idle  *worker
	timer *time.Timer
}

// worker is the page's end of a running worker.
type worker struct {
	handle   js.Value
	ready    bool
	messages []bridge.Message // received and not yet handled
	arrived  chan struct{}
	listener js.Func
}

func newWorker(script string) (_ *worker, err error) {
	defer bridge.Catch(&err)
	w := &worker{handle: window.Get("Worker").New(SiteFile(script), map[string]any{"name": SiteFile("text")}), arrived: make(chan struct{}, 1)}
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
	cause := say.Text("browser:worker-unloaded")
	if w.ready {
		cause = say.Text("browser:worker-stopped")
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
			Yield()
		}
	}
	bridge.Message{Kind: bridge.Start, Text: request.Name, Parts: request.Input}.Post(w.handle)
}

func (ws *Workers) take() (*worker, error) {
	w := ws.idle
	if w == nil {
		return newWorker(ws.Script)
	}
	ws.idle = nil
	ws.timer.Stop()
	return w, nil
}

func (ws *Workers) keep(w *worker) {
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

// call is a job as its caller hears of it.
type call struct {
	update func(change func())
	over   bool // it has ended, or been cancelled
}

func (c *call) unlessOver(change func()) {
	c.update(func() {
		if !c.over {
			change()
		}
	})
}

// Start implements ui.Worker.
func (ws *Workers) Start(request job.Request, receive func(parts [][]byte), done func(error)) (cancel func()) {
	call := &call{update: ws.Update}
	w, err := ws.take()
	go func() {
		if err == nil {
			err = w.run(request, func(parts [][]byte) { call.unlessOver(func() { receive(parts) }) })
		}
		call.unlessOver(func() {
			if call.over = true; w != nil {
				ws.keep(w)
			}
			done(err)
		})
	}()
	return func() {
		if !call.over && w != nil {
			w.fail()
		}
		call.over = true
	}
}
