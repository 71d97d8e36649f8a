package cli

import (
	"fmt"
	"io"
	"os"
	"time"

	"golang.org/x/term"
)

// meter is the state of the progress line.
type meter struct {
	due     time.Time // of the next report
	isShown bool      // a terminal's last line holds one
}

// progress tells standard error how far the work has come, once it has taken a
// second: on one line of a terminal, or every few seconds in a log. total is 0
// if it is not known.
func (c *console) progress(stage string, done, total int) {
	now := time.Now()
	if c.meter.due.IsZero() {
		c.meter.due = now.Add(time.Second)
	}
	if now.Before(c.meter.due) {
		return
	}
	line := fmt.Sprintf("%s: %d", stage, done)
	if total > 0 {
		line += fmt.Sprintf(" of %d", total)
	}
	if file, ok := c.log.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		c.warnf("%s", line)
		c.meter = meter{now.Add(100 * time.Millisecond), true}
	} else {
		c.warnf("%s\n", line)
		c.meter.due = now.Add(5 * time.Second)
	}
}

// makeWay erases the progress line if output is about to land on it.
func (c *console) makeWay() {
	if c.meter.isShown && term.IsTerminal(int(os.Stdout.Fd())) {
		c.meter.erase(c.log)
	}
}

func (m *meter) erase(log io.Writer) {
	if m.isShown {
		fmt.Fprintf(log, "\r%60s\r", "")
		m.isShown = false
	}
}
