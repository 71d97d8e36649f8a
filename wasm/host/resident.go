//go:build js

package host

import (
	"sync"

	"bayeslab/wasm/job"
)

// Resident is a ui.Worker that stays alive, so that its jobs can share what they
// have loaded. It does them one at a time, and a cancelled job that has begun runs on unheard.
type Resident struct {
	Script string              // as SiteFile names it
	Update func(change func()) // the program's ui.Updater

	turn   sync.Mutex
	worker *worker
}

// Start implements ui.Worker.
func (r *Resident) Start(request job.Request, receive func(parts [][]byte), done func(error)) (cancel func()) {
	call := &call{update: r.Update}
	go func() {
		r.turn.Lock()
		defer r.turn.Unlock()
		if call.over {
			return
		}
		var err error
		if r.worker == nil {
			r.worker, err = newWorker(r.Script)
		}
		if err == nil {
			err = r.worker.run(request, func(parts [][]byte) { call.unlessOver(func() { receive(parts) }) })
			if !r.worker.ready {
				r.worker = nil
			}
		}
		call.unlessOver(func() { done(err) })
	}()
	return func() { call.over = true }
}
