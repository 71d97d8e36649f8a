package cli

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
)

// usageError is a mistake in the command line.
type usageError struct{ error }

func misuse(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// flagSet is a command's flags and the arguments that they are to be read from.
type flagSet struct {
	*flag.FlagSet
	args []string
}

func newFlagSet(args []string) *flagSet {
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	return &flagSet{flags, args}
}

// parse reads flags wherever they stand before "--", and returns the other arguments.
func (f *flagSet) parse() (operands []string, err error) {
	args, literal := f.args, []string(nil)
	if end := slices.Index(args, "--"); end >= 0 {
		args, literal = args[:end], args[end+1:]
	}
	for {
		if err := f.Parse(args); errors.Is(err, flag.ErrHelp) {
			return nil, err
		} else if err != nil {
			return nil, usageError{err}
		}
		if f.NArg() == 0 {
			return append(operands, literal...), nil
		}
		operands, args = append(operands, f.Arg(0)), f.Args()[1:]
	}
}

// parseFiles is parse for a command that needs input.
func (f *flagSet) parseFiles() ([]string, error) {
	paths, err := f.parse()
	if err == nil && len(paths) == 0 {
		err = misuse("name at least one file or folder, or - for standard input")
	}
	return paths, err
}

// parseSubject is parse for a command that takes "digit" or "mail" and then data.
func (f *flagSet) parseSubject() (isDigit bool, paths []string, err error) {
	operands, err := f.parse()
	switch {
	case err != nil:
		return false, nil, err
	case len(operands) == 0 || operands[0] != "digit" && operands[0] != "mail":
		return false, nil, misuse("say digit or mail first")
	case len(operands) == 1:
		return false, nil, misuse("name the files or folders that hold the labelled data")
	}
	return operands[0] == "digit", operands[1:], nil
}

// modelFlags are the flags that choose a model and what it was taught.
type modelFlags struct{ model, profile string }

func (f *flagSet) modelFlags(names string) *modelFlags {
	var m modelFlags
	f.StringVar(&m.model, "model", "", "a model's `name` or file: "+names)
	f.StringVar(&m.profile, "profile", "", "also use the lessons in this `file`")
	return &m
}

const (
	digitModels = "strokes (the default), pixels or binary"
	mailModels  = "modern (the default) or graham"
	bothModels  = digitModels + "; " + mailModels
)
