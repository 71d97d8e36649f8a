package cli

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf16"
)

// console is the command's only way to the terminal. Mail and file names come
// from strangers, so it escapes every string that it is given to format.
type console struct {
	out      *bufio.Writer
	log      io.Writer
	meter    meter
	json     bool // print JSON Lines in place of prose
	failures int
}

func (c *console) printf(format string, args ...any) {
	c.makeWay()
	fmt.Fprintf(c.out, format, escapeAll(args)...)
}

func (c *console) warnf(format string, args ...any) {
	c.meter.erase(c.log)
	c.out.Flush() //nolint:errcheck // the last Flush reports it
	fmt.Fprintf(c.log, format, escapeAll(args)...)
}

// printJSON prints value on one line, as jsonLine has it.
func (c *console) printJSON(value any) { c.printLine(jsonLine(value)) }

func (c *console) printLine(line safeLine) {
	c.makeWay()
	fmt.Fprintln(c.out, line)
}

// safeLine is text that has been escaped.
type safeLine string

func jsonLine(value any) safeLine {
	line, err := json.Marshal(value)
	if err != nil {
		panic(err) // the command's own types hold only strings and finite numbers
	}
	return safeLine(escape(string(line)))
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
			arg = escape(fmt.Sprint(arg))
		}
		escaped[i] = arg
	}
	return escaped
}

// escape spells out, as JSON would, the characters that steer a terminal or
// reorder its text.
func escape(text string) string {
	if !strings.ContainsFunc(text, isUnsafe) {
		return text
	}
	var safe strings.Builder
	for _, r := range text {
		if r == unicode.ReplacementChar || !isUnsafe(r) {
			safe.WriteRune(r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			fmt.Fprintf(&safe, `\u%04x`, unit)
		}
	}
	return safe.String()
}

// isUnsafe also holds for a byte that is not UTF-8, which may be a control on its own.
func isUnsafe(r rune) bool {
	if r <= '~' {
		return r < ' '
	}
	return r == unicode.ReplacementChar || unicode.In(r, unicode.Cc, unicode.Cf, unicode.Zl, unicode.Zp)
}

// percent formats part as a share of whole.
func percent(part, whole int) string {
	return fmt.Sprintf("%.2f%%", 100*float64(part)/float64(max(whole, 1)))
}

// counted formats "1 message" and "2 messages".
func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
