// Package say holds every sentence that Bayeslab shows, in each of its languages.
//
// A language is a folder, with a file for each area of the product. A line is an entry:
//
//	teach:erased = Erased {1} {1|lesson|lessons}.
//
// {1} is the first argument, and {1|one|many} chooses by it. A whole number is
// written as 12,345. A line that starts with # is a comment.
//
//	say.Text("teach:erased", 3) // Erased 3 lessons.
//
// A native program starts in English. One in a browser must first Use a catalogue, so a
// package-level variable cannot hold a Text: let it hold a Key, or an Error.
package say

import (
	"fmt"
	"strconv"
	"strings"
)

// Key names an entry. As an argument, or when printed, it stands for its text.
type Key string

func (k Key) String() string { return Text(k) }

// Text returns an entry with its arguments filled in. The empty key gives "".
func Text(key Key, args ...any) string { return Fill(key, args, Argument) }

// Argument writes an argument as Text does.
func Argument(arg any) string {
	switch arg := arg.(type) {
	case string:
		return arg
	case int:
		return Thousands(arg)
	}
	return fmt.Sprint(arg)
}

// Thousands writes n as 12,345.
func Thousands(n int) string {
	digits := strconv.Itoa(n)
	for at := len(digits) - 3; at > 0 && digits[at-1] != '-'; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}

// Fill is Text with its own way of writing each argument.
func Fill(key Key, args []any, write func(arg any) string) string {
	entry, found := current()[key]
	if !found {
		return string(key)
	}
	if len(args) == 0 {
		return entry
	}
	var text strings.Builder
	for {
		before, rest, _ := strings.Cut(entry, "{")
		field, after, isField := strings.Cut(rest, "}")
		if text.WriteString(before); !isField {
			return text.String()
		}
		number, forms, hasForms := strings.Cut(field, "|")
		one, many, _ := strings.Cut(forms, "|")
		switch n, _ := strconv.Atoi(number); {
		case n < 1 || n > len(args):
			text.WriteString("{" + field + "}")
		case !hasForms:
			text.WriteString(write(args[n-1]))
		case Argument(args[n-1]) == "1":
			text.WriteString(one)
		default:
			text.WriteString(many)
		}
		entry = after
	}
}

// Error returns an error that is worded when it is read. It wraps any errors among args.
func Error(key Key, args ...any) error { return &wordedError{key, args} }

type wordedError struct {
	key  Key
	args []any
}

func (e *wordedError) Error() string { return Text(e.key, e.args...) }

func (e *wordedError) Unwrap() (causes []error) {
	for _, arg := range e.args {
		if cause, isError := arg.(error); isError {
			causes = append(causes, cause)
		}
	}
	return causes
}

// Sentences joins those that are not empty, with a space if the language has spaces.
func Sentences(sentences ...string) (text string) {
	for _, sentence := range sentences {
		if text == "" || sentence == "" {
			text += sentence
		} else {
			text = Text("language:sentences", text, sentence)
		}
	}
	return text
}

// List joins items with the language's comma.
func List(items ...string) (text string) {
	for i, item := range items {
		if i > 0 {
			item = Text("language:list", text, item)
		}
		text = item
	}
	return text
}

// Language returns the tag of the language in use, such as "en" or "zh-CN".
func Language() string { return Text("language:tag") }
