// Package pause lets long work share a thread. In the browser nothing interrupts Go,
// so a loop over a large profile would hold up the page. Such loops call After, which
// does nothing unless the work runs inside Allow.
package pause

import "time"

const (
	// turn is how long work goes on before it pauses.
	turn = 10 * time.Millisecond
	// stepsPerLook makes looking at the clock a small part of the work.
	stepsPerLook = 2000
)

// running is the work inside Allow that has the thread, if any.
var running *task

type task struct {
	yield func()
	since time.Time
	steps int
}

// Allow runs work, and calls yield whenever that has had its turn. It is for a program
// with one thread. work must not wait for anything else, or hold a lock at a pause.
func Allow(yield func(), work func()) {
	running = &task{yield: yield, since: time.Now()}
	defer func() { running = nil }()
	work()
}

// After marks a place where work may pause, after some steps of about a table lookup each.
func After(steps int) {
	if running != nil {
		running.count(steps)
	}
}

func (t *task) count(steps int) {
	if t.steps += steps; t.steps < stepsPerLook {
		return
	}
	if t.steps = 0; time.Since(t.since) >= turn {
		running = nil // whatever runs meanwhile has not allowed pauses
		t.yield()
		running, t.since = t, time.Now()
	}
}
