package main

import (
	"net/http"
	"slices"
	"sync"
	"time"
)

// slowLine is a connection that all of a server's responses share.
type slowLine struct {
	bitsPerSecond float64
	latency       time.Duration

	mu   sync.Mutex
	free time.Time // when all that has been written will have passed
}

func (l *slowLine) carry(handler http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		time.Sleep(l.latency)
		handler.ServeHTTP(slowWriter{w, l}, r)
	})
}

// pass waits for some bytes' turn on the line.
func (l *slowLine) pass(size int) {
	l.mu.Lock()
	if now := time.Now(); l.free.Before(now) {
		l.free = now
	}
	l.free = l.free.Add(time.Duration(8 * float64(size) / l.bitsPerSecond * float64(time.Second)))
	due := l.free
	l.mu.Unlock()
	time.Sleep(time.Until(due))
}

type slowWriter struct {
	http.ResponseWriter
	line *slowLine
}

func (w slowWriter) Write(data []byte) (written int, err error) {
	for piece := range slices.Chunk(data, 16<<10) {
		w.line.pass(len(piece))
		n, err := w.ResponseWriter.Write(piece)
		if written += n; err != nil {
			return written, err
		}
	}
	return written, nil
}
