package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"
)

// work does something once, and returns how long the part that counts took.
type work func() time.Duration

func timed(do func()) work {
	return func() time.Duration {
		start := time.Now()
		do()
		return time.Since(start)
	}
}

// best runs the works in turn, and returns the best time of each. A nil work takes 0.
func best(rounds int, works ...work) []time.Duration {
	times := make([]time.Duration, len(works))
	for round := range rounds {
		for i, w := range works {
			if w == nil {
				continue
			}
			if took := w(); round == 0 || took < times[i] {
				times[i] = took
			}
		}
	}
	return times
}

// execute runs a program with extra environment variables, and fails unless its exit status is at most lenience.
func execute(env []string, lenience int, program string, args ...string) (out []byte, state *os.ProcessState) {
	var complaint bytes.Buffer
	cmd := exec.Command(program, args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), &complaint
	out, err := cmd.Output()
	if status := cmd.ProcessState.ExitCode(); status < 0 || status > lenience {
		check(fmt.Errorf("%s %q: %w\n%s", program, args, err, &complaint))
	}
	return out, cmd.ProcessState
}

func (b *bench) run(args ...string) { execute(nil, 0, b.tools, args...) }

func (b *bench) path(name string) string { return filepath.Join(b.dir, name) }

func (b *bench) write(name string, content []byte) string {
	check(os.MkdirAll(filepath.Dir(b.path(name)), 0o755))
	check(os.WriteFile(b.path(name), content, 0o644))
	return b.path(name)
}

func milliseconds(ms float64) time.Duration { return time.Duration(ms * float64(time.Millisecond)) }

// brief writes a time to three digits or so.
func brief(d time.Duration) string {
	unit := time.Duration(1)
	for d >= 1000*unit {
		unit *= 10
	}
	return d.Round(unit).String()
}

func note(what, format string, args ...any) {
	fmt.Printf("  %-52s %s\n", what, fmt.Sprintf(format, args...))
}

// judge prints a figure with its target.
func (b *bench) judge(what, figure, target string, met bool) {
	verdict := "met"
	if !met {
		verdict = "MISSED"
		b.missed++
	}
	note(what, "%s (target %s: %s)", figure, target, verdict)
}

func (b *bench) within(what string, took, limit time.Duration) {
	b.judge(what, brief(took), brief(limit), took <= limit)
}

// race compares our time with a peer's. A nil peer is one that is not installed.
func (b *bench) race(what string, rounds int, ours work, peerName string, peer work, target float64) {
	times := best(rounds, ours, peer)
	if peer == nil {
		note(what, "%s", brief(times[0]))
		return
	}
	ratio := float64(times[1]) / float64(times[0])
	b.judge(what, fmt.Sprintf("%s, %s %s: %.2f×", brief(times[0]), peerName, brief(times[1]), ratio), fmt.Sprintf("%g×", target), ratio >= target)
}

// scales compares the time for a usual input with that for ten times as much.
func (b *bench) scales(what string, rounds int, prepare func(factor int) work) {
	times := best(rounds, prepare(1), prepare(10))
	ratio := float64(times[1]) / float64(times[0])
	b.judge(what, fmt.Sprintf("%s, ten times the input %s: %.1f×", brief(times[0]), brief(times[1]), ratio), "at most 12×", ratio <= 12)
}
