package cli

import (
	"errors"
	"iter"

	"bayeslab/models/email"
	"bayeslab/models/email/mailbox"
	"bayeslab/models/folder"
	"bayeslab/models/folder/disk"
	"bayeslab/models/spam"
	"bayeslab/tools/internal/parallel"
)

var errNoLabelledMail = errors.New("found no labelled messages: " + mailbox.LabelHelp.String())

// openMail returns the mail under paths.
func openMail(paths []string) *mailbox.Box {
	var files []folder.File
	for _, path := range paths {
		files = append(files, disk.Files(path)...)
	}
	return mailbox.New(files)
}

// warnOfSkipped says what a pass over box left out.
func (c *console) warnOfSkipped(box *mailbox.Box) {
	for _, note := range box.Tally.Notes() {
		c.warnf("%s\n", note)
	}
}

// letter is a message that has been read, or has Err set, and what was made of it.
type letter[T any] struct {
	mailbox.Item
	msg    *email.Message
	result T
}

func (l *letter[T]) place() place { return place{l.File, l.Number} }

// readMail yields the messages in order. It reads them, and takes
// those that can be read through each of steps, on all cores.
func readMail[T any](items iter.Seq[mailbox.Item], steps ...func(*letter[T])) iter.Seq[*letter[T]] {
	size := func(item mailbox.Item) int { return len(item.Raw) }
	read := func(item mailbox.Item) *letter[T] {
		l := &letter[T]{Item: item}
		l.msg, l.Err = item.Read()
		l.Raw = nil
		return l
	}
	var ifRead []func(*letter[T])
	for _, step := range steps {
		ifRead = append(ifRead, func(l *letter[T]) {
			if l.Err == nil {
				step(l)
			}
		})
	}
	return parallel.Map(items, size, read, ifRead...)
}

// plainLetter is a letter of which nothing was made.
type plainLetter = letter[struct{}]

func noWork(*plainLetter) struct{} { return struct{}{} }

// eachLabelledMail does work on the messages under paths that have a label, and
// calls use for each, in order.
func eachLabelledMail[T any](c *console, paths []string, work func(*letter[T]) T, use func(*letter[T])) error {
	box, used := openMail(paths), 0
	for l := range readMail(box.Labelled(spam.Unsure), func(l *letter[T]) { l.result = work(l) }) {
		if l.Err != nil {
			c.fail(l.place(), l.Err)
			continue
		}
		use(l)
		used++
		c.progress("reading messages", used, 0)
	}
	if c.warnOfSkipped(box); used == 0 {
		return errNoLabelledMail
	}
	return nil
}
