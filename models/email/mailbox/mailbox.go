// Package mailbox decides which messages some files and folders hold, and what
// label each has. It knows the mailboxes of Thunderbird, Gmail, Apple Mail and Maildir.
//
//	box := mailbox.New(files)
//	for item := range box.Labelled(spam.Unsure) {
//		msg, err := item.Read()
//		...
//	}
//	fmt.Println(box.Tally.Notes()) // what was skipped, and why
package mailbox

import (
	"errors"
	"io"
	"iter"

	"bayeslab/models/email"
	"bayeslab/models/folder"
	"bayeslab/models/say"
	"bayeslab/models/spam"
)

// ErrNoMail stands for the messages of files that hold none.
var ErrNoMail = say.Error("email:no-mail")

// Item is one message, or the reason why there is none.
type Item struct {
	File   string
	Number int        // its place in a mailbox of several, from 1; otherwise 0
	Index  int        // of its file, among those given to New
	Offset int64      // where in the file it starts, or -1 if that is compressed or in UTF-16
	Label  spam.Label // set by Labelled
	Raw    []byte
	Err    error
}

// Read parses the item. It is the slow step, so callers may spread it over cores.
func (item Item) Read() (*email.Message, error) {
	if item.Err != nil {
		return nil, item.Err
	}
	return email.Read(item.Raw)
}

// Box is the mail in the files that a person chose.
type Box struct {
	Tally Tally // of the latest pass over them
	files []folder.File
}

// New returns the mail in files, which it does not open yet.
func New(files []folder.File) *Box { return &Box{files: files} }

// All streams every message that has not been deleted, in order.
func (b *Box) All() iter.Seq[Item] {
	return func(yield func(Item) bool) {
		for m := range b.messages {
			if !yield(m.Item) {
				return
			}
		}
	}
}

// Labelled is All, less the messages that have no label. The person may have
// said what the mail is; nearer evidence, such as a Junk folder in it, overrules that.
func (b *Box) Labelled(said spam.Label) iter.Seq[Item] {
	return func(yield func(Item) bool) {
		labels := newLabeller(b.files, said)
		for m := range b.messages {
			if m.Err == nil {
				var remark Remark
				m.Label, remark = labels.label(&m)
				if b.Tally.note(remark, m.Item); m.Label == spam.Unsure {
					continue
				}
			}
			if !yield(m.Item) {
				return
			}
		}
	}
}

// message is an Item with what its mailbox says of it.
type message struct {
	Item
	flags
	inMailbox bool // its file is a mailbox, even if one of a single message
}

func (b *Box) messages(yield func(message) bool) {
	b.Tally = Tally{}
	layout, isEmpty := layoutOf(b.files), true
	for index, file := range b.files {
		item := Item{File: file.Name, Index: index}
		switch {
		case !folder.Counts(file.Path):
		case len(b.files) > 1 || !file.IsChosen():
			if layout.isClutter(file.Path) {
				b.Tally.note(NotMail, item)
				continue
			}
			fallthrough
		default:
			for m := range messagesIn(file, item) {
				isEmpty = false
				if m.Err == nil || errors.Is(m.Err, email.ErrTooLarge) {
					b.Tally.Found++
				}
				// A message that was chosen on its own is wanted, wherever it came from.
				if m.isDeleted && (m.inMailbox || !file.IsChosen()) {
					b.Tally.note(Deleted, m.Item)
				} else if !yield(m) {
					return
				}
			}
		}
	}
	if isEmpty && len(b.files) > 0 {
		yield(message{Item: Item{File: chosenName(b.files[0]), Err: ErrNoMail}})
	}
}

// messagesIn streams the messages of one file, as copies of item.
func messagesIn(file folder.File, item Item) iter.Seq[message] {
	return func(yield func(message) bool) {
		source, err := file.Open()
		if item.Err = err; err != nil {
			yield(message{Item: item})
			return
		}
		defer source.Close() //nolint:errcheck // it was only read
		split := NewSplitter(source)
		for number := 1; ; number++ {
			item.Raw, item.Err = split.Next()
			// Thunderbird keeps an empty file for an empty mailbox.
			if errors.Is(item.Err, io.EOF) || item.Err == nil && len(item.Raw) == 0 && !file.IsChosen() {
				return
			}
			if item.Offset = split.Offset(); number > 1 || split.More() {
				item.Number = number
			}
			inMailbox := item.Number > 0 || split.isMbox && isMailboxName(file.Path)
			if !yield(message{item, flagsOf(item.Raw, file.Path), inMailbox}) {
				return
			}
		}
	}
}
