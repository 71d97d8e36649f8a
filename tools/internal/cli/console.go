package cli

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"bayeslab/tools/internal/terminal"
)

// console is the command's only way to the terminal. Mail and file names come
// from strangers, so it escapes every string that it is given to format.
type console struct {
	program  string // the name by which the command was called
	out      *bufio.Writer
	log      io.Writer
	meter    terminal.Meter
	json     bool // print JSON Lines in place of prose
	failures int
}

func (c *console) printf(format string, args ...any) {
	c.meter.MakeWay(c.log)
	fmt.Fprintf(c.out, format, escapeAll(args)...)
}

func (c *console) warnf(format string, args ...any) {
	c.meter.Erase(c.log)
	c.out.Flush() //nolint:errcheck // the last Flush reports it
	fmt.Fprintf(c.log, format, escapeAll(args)...)
}

// progress tells standard error how far long work has come. total is 0 if it is not known.
func (c *console) progress(stage string, done, total int) {
	if c.meter.Due() {
		c.meter.MakeWay(c.log)
		c.out.Flush() //nolint:errcheck // the last Flush reports it
		c.meter.Show(c.log, stage, done, total)
	}
}

func (c *console) printLines(lines []string) {
	for _, line := range lines {
		c.printf("%s\n", line)
	}
}

// printCount prints a line of a summary, unless its count is 0.
func (c *console) printCount(what string, count int) {
	if count > 0 {
		c.printf("%s: %d\n", what, count)
	}
}

// printJSON prints value on one line, as jsonLine has it.
func (c *console) printJSON(value any) { c.printLine(jsonLine(value)) }

func (c *console) printLine(line safeLine) {
	c.meter.MakeWay(c.log)
	c.out.WriteString(string(line)) //nolint:errcheck // the last Flush reports it
	c.out.WriteByte('\n')           //nolint:errcheck // as above
}

// safeLine is text that has been escaped.
type safeLine string

func jsonLine(value any) safeLine {
	var line strings.Builder
	if err := json.NewEncoder(&line).Encode(value); err != nil {
		panic(err) // the command's own types hold only strings and finite numbers
	}
	return safeLine(terminal.Escape(strings.TrimSuffix(line.String(), "\n")))
}

// place names an input in what the command prints.
type place struct {
	File    string `json:"file"`
	Message int    `json:"message,omitempty"` // its number in a mailbox
}

func (p place) String() string {
	if p.Message == 0 {
		return p.File
	}
	return fmt.Sprintf("%s:%d", p.File, p.Message)
}

// fail reports an input that could not be used. The command goes on with the rest.
func (c *console) fail(at place, err error) {
	c.failures++
	c.warnf("%v: %v\n", at, err)
}

// failItem is fail for a command that answers for each input: with -json, the
// error takes the answer's line.
func (c *console) failItem(at place, err error) {
	if !c.json {
		c.fail(at, err)
		return
	}
	c.failures++
	c.printJSON(struct {
		place
		Error string `json:"error"`
	}{at, err.Error()})
}

func escapeAll(args []any) []any {
	escaped := make([]any, len(args))
	for i, arg := range args {
		switch arg.(type) {
		case string, error, fmt.Stringer:
			arg = terminal.Escape(fmt.Sprint(arg))
		}
		escaped[i] = arg
	}
	return escaped
}

// counted formats "1 message" and "2 messages".
func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
