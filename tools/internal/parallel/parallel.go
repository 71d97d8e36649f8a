// Package parallel spreads a stream of work over the cores, in bounded memory and
// without changing its order.
package parallel

import (
	"context"
	"iter"
	"runtime"

	"golang.org/x/sync/semaphore"
)

const (
	// Items go to the cores in runs, since a single one is less work than handing it over.
	runLength = 64
	runBytes  = 256 << 10
	// bytesInFlight bounds the input that is held at once, whatever the number of cores.
	bytesInFlight = 24 << 20
)

// Map yields work(item) for each of items, in order. size gives an item's bytes. Any further
// steps are done to each result before it is yielded. A whole run takes one step before the
// next, which keeps that step's code and tables in the processor's cache.
func Map[In, Out any](items iter.Seq[In], size func(In) int, work func(In) Out, steps ...func(Out)) iter.Seq[Out] {
	type run struct {
		results []Out
		bytes   int64
		done    chan struct{}
	}
	return func(yield func(Out) bool) {
		ctx, stop := context.WithCancel(context.Background())
		defer stop()
		room := semaphore.NewWeighted(bytesInFlight)
		runs := make(chan *run, 2*runtime.GOMAXPROCS(0))

		go func() {
			defer close(runs)
			for inputs, bytes := range inRuns(items, size) {
				r := &run{make([]Out, len(inputs)), int64(min(bytes, bytesInFlight)), make(chan struct{})}
				if room.Acquire(ctx, r.bytes) != nil {
					return
				}
				go func() {
					defer close(r.done)
					for i, input := range inputs {
						r.results[i] = work(input)
					}
					for _, step := range steps {
						for _, result := range r.results {
							step(result)
						}
					}
				}()
				select {
				case runs <- r:
				case <-ctx.Done():
					return
				}
			}
		}()

		for r := range runs {
			<-r.done
			for _, result := range r.results {
				if !yield(result) {
					return
				}
			}
			room.Release(r.bytes)
		}
	}
}

// inRuns groups items, and yields each group with its size in bytes.
func inRuns[In any](items iter.Seq[In], size func(In) int) iter.Seq2[[]In, int] {
	return func(yield func([]In, int) bool) {
		var run []In
		bytes := 0
		for item := range items {
			if run, bytes = append(run, item), bytes+size(item); len(run) == runLength || bytes >= runBytes {
				if !yield(run, bytes) {
					return
				}
				run, bytes = make([]In, 0, runLength), 0
			}
		}
		yield(run, bytes)
	}
}
