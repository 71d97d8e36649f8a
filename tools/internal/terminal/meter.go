package terminal

import (
	"fmt"
	"io"
	"os"
	"time"

	"golang.org/x/term"
)

// Meter tells how far work has come, once it has taken a second: on one line of a
// terminal, or every few seconds in a log. The zero value is ready.
type Meter struct {
	due     time.Time // of the next report
	isShown bool      // a terminal's last line holds one
}

// Due reports whether it is time to Show the progress.
func (m *Meter) Due() bool {
	now := time.Now()
	if m.due.IsZero() {
		m.due = now.Add(time.Second)
	}
	return !now.Before(m.due)
}

// Show writes the progress to log. total is 0 if it is not known.
func (m *Meter) Show(log io.Writer, stage string, done, total int) {
	line := fmt.Sprintf("%s: %d", stage, done)
	if total > 0 {
		line += fmt.Sprintf(" of %d", total)
	}
	m.Erase(log)
	if file, ok := log.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		fmt.Fprint(log, line)
		*m = Meter{time.Now().Add(100 * time.Millisecond), true}
	} else {
		fmt.Fprintln(log, line)
		m.due = time.Now().Add(5 * time.Second)
	}
}

// MakeWay erases the progress line if standard output is about to land on it.
func (m *Meter) MakeWay(log io.Writer) {
	if m.isShown && term.IsTerminal(int(os.Stdout.Fd())) {
		m.Erase(log)
	}
}

// Erase removes the progress line, if one is shown.
func (m *Meter) Erase(log io.Writer) {
	if m.isShown {
		fmt.Fprintf(log, "\r%60s\r", "")
		m.isShown = false
	}
}
