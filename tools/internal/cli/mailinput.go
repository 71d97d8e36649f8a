package cli

import (
	"iter"
	"os"

	"bayeslab/models/email"
	"bayeslab/models/profile"
	"bayeslab/models/spam"
	"bayeslab/tools/internal/maildata"
	"bayeslab/tools/internal/parallel"
)

const mailLabelHelp = "put messages in folders named ham and spam, or use a Gmail export"

// letter is a message that has been read, or has Err set, and what was made of it.
type letter[T any] struct {
	maildata.Item
	msg    *email.Message
	result T
}

func (l *letter[T]) place() place { return place{l.File, l.Number} }

// readMail yields the messages under paths in order. It reads them, and calls
// work on those that can be read, on all cores.
func readMail[T any](paths []string, work func(*letter[T]) T) iter.Seq[*letter[T]] {
	size := func(item maildata.Item) int { return len(item.Raw) }
	return parallel.Map(maildata.Walk(paths, os.Stdin), size, func(item maildata.Item) *letter[T] {
		l := &letter[T]{Item: item}
		l.msg, l.Err = item.Read()
		if l.Raw = nil; l.Err == nil {
			l.result = work(l)
		}
		return l
	})
}

// plainLetter is a letter of which nothing was made.
type plainLetter = letter[struct{}]

// justRead is readMail with no work.
func justRead(paths []string) iter.Seq[*plainLetter] {
	return readMail(paths, func(*plainLetter) struct{} { return struct{}{} })
}

// eachLabelledMail calls use, in order, for the letters that were read and have a label.
func eachLabelledMail[T any](c *console, letters iter.Seq[*letter[T]], use func(*letter[T], spam.Label)) error {
	var skipped unlabelled
	used := 0
	for l := range letters {
		if l.Err != nil {
			c.fail(l.place(), l.Err)
		} else if label := profile.LabelFor(l.msg, l.Label); label == spam.Unsure {
			skipped.add(l.place())
		} else {
			use(l, label)
			used++
			c.progress("reading messages", used, 0)
		}
	}
	return skipped.report(c, used, "message", mailLabelHelp)
}
