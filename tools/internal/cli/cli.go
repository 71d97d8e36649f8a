// Package cli is Bayeslab's command line, with one file for each command.
package cli

import (
	"bufio"
	"cmp"
	"errors"
	"flag"
	"fmt"
	"os"
	"runtime/debug"
	"slices"
	"strings"
)

// The exit statuses. A verdict of spam is an answer, not a failure.
const (
	exitOK     = 0
	exitFailed = 1 // an input or the work itself; the other inputs were handled
	exitUsage  = 2
)

type command struct {
	name, summary string
	usage, about  string
	run           func(c *console, flags *flagSet) error
}

var commands = []command{
	digitCommand, mailCommand, teachCommand, profileCommand,
	trainCommand, evalCommand, wordsCommand, modelsCommand, serveCommand,
}

// Main runs the command that the arguments name, and returns the exit status.
func Main() int {
	c := &console{out: bufio.NewWriterSize(os.Stdout, 64<<10), log: os.Stderr}
	status := run(c, os.Args[1:])
	c.meter.erase(c.log)
	if err := c.out.Flush(); err != nil {
		c.warnf("tools: %v\n", err)
		status = cmp.Or(status, exitFailed)
	}
	return status
}

func run(c *console, args []string) (status int) {
	isHelp := len(args) > 0 && slices.Contains([]string{"help", "-h", "-help", "--help"}, args[0])
	switch {
	case len(args) == 0:
		c.warnf(overview())
		return exitUsage
	case isHelp && len(args) == 1:
		c.printf(overview())
		return exitOK
	case isHelp:
		args = []string{args[1], "-h"}
	}
	at := slices.IndexFunc(commands, func(cmd command) bool { return cmd.name == args[0] })
	if at < 0 {
		c.warnf("tools: there is no command %q\n\n"+overview(), args[0])
		return exitUsage
	}

	cmd, flags := commands[at], newFlagSet(args[1:])
	err := cmd.run(c, flags)
	_, isMisuse := errors.AsType[usageError](err)
	switch {
	case errors.Is(err, flag.ErrHelp):
		c.printf("Usage: tools %s %s\n\n", cmd.name, cmd.usage)
		c.out.WriteString(cmd.about + "\n\n") //nolint:errcheck // Flush reports it
		flags.SetOutput(c.out)
		flags.PrintDefaults()
	case isMisuse:
		c.warnf("tools %s: %v\nUsage: tools %[1]s %[3]s\nRun 'tools help %[1]s' for more.\n", cmd.name, err, cmd.usage)
		return exitUsage
	case err != nil:
		c.warnf("tools %s: %v\n", cmd.name, err)
		return exitFailed
	case c.failures > 0:
		return exitFailed
	}
	return exitOK
}

func overview() string {
	var list strings.Builder
	for _, cmd := range commands {
		fmt.Fprintf(&list, "  %-8s %s\n", cmd.name, cmd.summary)
	}
	return "Bayeslab names handwritten digits and judges email with naive Bayes.\n\n" +
		"Usage: tools COMMAND [flags] [FILE...]\n\n" + list.String() + "\nRun 'tools help COMMAND' for its flags. The exit status is 0 for success,\n" +
		"1 if an input or the work failed, and 2 for a mistake in the command line.\n"
}

// collectGarbageRarely suits work that streams: little stays alive, so Go would
// otherwise collect every few messages. The limit keeps the peak in check.
func collectGarbageRarely() {
	debug.SetGCPercent(200)
	debug.SetMemoryLimit(160 << 20)
}
