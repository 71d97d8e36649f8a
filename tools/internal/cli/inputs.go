package cli

import (
	"context"
	"iter"
	"os"
	"runtime"
	"slices"

	"golang.org/x/sync/semaphore"

	"bayeslab/models/email"
	"bayeslab/tools/internal/digitdata"
	"bayeslab/tools/internal/maildata"
)

// readDigits returns the digits at path. A path that cannot be read is one item with its error.
func readDigits(path string) []digitdata.Item {
	items, err := digitdata.Read(path)
	if err != nil {
		return []digitdata.Item{{Name: path, Label: digitdata.NoLabel, Err: err}}
	}
	return items
}

// digitBatches yields the digits under paths in order, reading a file on each core.
func digitBatches(paths []string) iter.Seq[[]digitdata.Item] {
	return func(yield func([]digitdata.Item) bool) {
		for group := range slices.Chunk(paths, runtime.GOMAXPROCS(0)) {
			files := make([][]digitdata.Item, len(group))
			digitdata.Each(len(group), func(i int) { files[i] = readDigits(group[i]) })
			for _, items := range files {
				if !yield(items) {
					return
				}
			}
		}
	}
}

// letter is a message that has been read, or has Err set, and what was made of it.
type letter[T any] struct {
	maildata.Item
	msg    *email.Message
	result T
}

func (l *letter[T]) place() place { return place{l.File, l.Number} }

const (
	// Messages go to the cores in runs, since a single one is less work than handing it over.
	runLength = 64
	runBytes  = 256 << 10
	// bytesInFlight bounds the mail that is held at once, whatever the number of cores.
	bytesInFlight = 24 << 20
)

// readMail yields the messages under paths in order. It reads them, and calls
// work on those that can be read, on all cores.
func readMail[T any](paths []string, work func(*letter[T]) T) iter.Seq[*letter[T]] {
	type run struct {
		letters []letter[T]
		bytes   int64
		done    chan struct{}
	}
	return func(yield func(*letter[T]) bool) {
		ctx, stop := context.WithCancel(context.Background())
		defer stop()
		room := semaphore.NewWeighted(bytesInFlight)
		runs := make(chan *run, 2*runtime.GOMAXPROCS(0))

		go func() {
			defer close(runs)
			for items, size := range inRuns(maildata.Walk(paths, os.Stdin)) {
				r := &run{make([]letter[T], len(items)), min(size, bytesInFlight), make(chan struct{})}
				if room.Acquire(ctx, r.bytes) != nil {
					return
				}
				go func() {
					defer close(r.done)
					for i := range items {
						r.letters[i].read(items[i], work)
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
			for i := range r.letters {
				if !yield(&r.letters[i]) {
					return
				}
			}
			room.Release(r.bytes)
		}
	}
}

func (l *letter[T]) read(item maildata.Item, work func(*letter[T]) T) {
	l.Item = item
	l.msg, l.Err = item.Read()
	if l.Raw = nil; l.Err == nil {
		l.result = work(l)
	}
}

// inRuns groups items, and yields each group with its size in bytes.
func inRuns(items iter.Seq[maildata.Item]) iter.Seq2[[]maildata.Item, int64] {
	return func(yield func([]maildata.Item, int64) bool) {
		var run []maildata.Item
		var size int64
		for item := range items {
			if run, size = append(run, item), size+int64(len(item.Raw)); len(run) == runLength || size >= runBytes {
				if !yield(run, size) {
					return
				}
				run, size = make([]maildata.Item, 0, runLength), 0
			}
		}
		yield(run, size)
	}
}

// plainLetter is a letter of which nothing was made.
type plainLetter = letter[struct{}]

// justRead is readMail with no work.
func justRead(paths []string) iter.Seq[*plainLetter] {
	return readMail(paths, func(*plainLetter) struct{} { return struct{}{} })
}
