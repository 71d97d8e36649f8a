// Package cli is Bayeslab's command line. Each command has the file of its name.
// They share console.go (output), flags.go, stored.go (models and profiles), and
// digitinput.go and mailinput.go.
package cli

import (
	"bufio"
	"cmp"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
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
	usage, about  string // in about, 'tools COMMAND' gets the name by which the program was called
	run           func(c *console, flags *flagSet) error
}

var commands = []command{
	digitCommand, mailCommand, teachCommand, profileCommand,
	trainCommand, evalCommand, wordsCommand, modelsCommand, serveCommand, versionCommand,
}

// Main runs the command that the arguments name, and returns the exit status.
func Main() int {
	program := strings.TrimSuffix(filepath.Base(os.Args[0]), ".exe")
	c := &console{program: program, out: bufio.NewWriterSize(os.Stdout, 64<<10), log: os.Stderr}
	status := run(c, os.Args[1:])
	c.meter.Erase(c.log)
	if err := c.out.Flush(); err != nil {
		c.warnf("%s: %v\n", program, err)
		status = cmp.Or(status, exitFailed)
	}
	return status
}

func run(c *console, args []string) (status int) {
	isHelp := len(args) > 0 && slices.Contains([]string{"help", "-h", "-help", "--help"}, args[0])
	switch {
	case len(args) == 0:
		c.warnf(overview(), c.program)
		return exitUsage
	case isHelp && len(args) == 1:
		c.printf(overview(), c.program)
		return exitOK
	case isHelp:
		args = []string{args[1], "-h"}
	case args[0] == "-version" || args[0] == "--version":
		args[0] = versionCommand.name
	}
	at := slices.IndexFunc(commands, func(cmd command) bool { return cmd.name == args[0] })
	if at < 0 {
		c.warnf("%s: there is no command %q\n\n"+overview(), c.program, args[0])
		return exitUsage
	}

	cmd, flags := commands[at], newFlagSet(args[1:])
	usage := strings.TrimSpace(c.program + " " + cmd.name + " " + cmd.usage)
	err := cmd.run(c, flags)
	_, isMisuse := errors.AsType[usageError](err)
	switch {
	case errors.Is(err, flag.ErrHelp):
		c.printf("Usage: %s\n\n", usage)
		for line := range strings.SplitSeq(cmd.about, "\n") {
			c.printf("%s\n", strings.ReplaceAll(line, "'tools ", "'"+c.program+" "))
		}
		c.printf("\n")
		flags.SetOutput(c.out)
		flags.PrintDefaults()
	case isMisuse:
		c.warnf("%s %s: %v\nUsage: %s\nRun '%[1]s help %[2]s' for more.\n", c.program, cmd.name, err, usage)
		return exitUsage
	case err != nil:
		c.warnf("%s %s: %v\n", c.program, cmd.name, err)
		return exitFailed
	case c.failures > 0:
		return exitFailed
	}
	return exitOK
}

// overview is a format, which takes the program's name.
func overview() string {
	var list strings.Builder
	for _, cmd := range commands {
		fmt.Fprintf(&list, "  %-8s %s\n", cmd.name, cmd.summary)
	}
	return "Bayeslab names handwritten digits and judges email with naive Bayes.\n\n" +
		"Usage: %[1]s COMMAND [flags] [FILE...]\n\n" + list.String() + "\nRun '%[1]s help COMMAND' for its flags. The exit status is 0 for success,\n" +
		"1 if an input or the work failed, and 2 for a mistake in the command line.\n"
}

// collectGarbageRarely suits work that streams: little stays alive, so Go would
// otherwise collect every few messages. The limit keeps the peak in check.
func collectGarbageRarely() {
	debug.SetGCPercent(200)
	debug.SetMemoryLimit(160 << 20)
}
