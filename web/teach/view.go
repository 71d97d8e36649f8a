// Package teach is the Teach view: teach handwriting and mailboxes, and manage the visitor's lessons.
package teach

//go:generate go tool vugugen -skip-go-mod -skip-main -s

import (
	"strings"

	"bayeslab/models/say"
	"bayeslab/web/store"
	"bayeslab/web/ui"
)

// Browser is what this package asks of the outside.
type Browser interface {
	ui.Updater
	ui.Focuser
	ui.Worker
	// Download offers data as a file.
	Download(name string, data []byte)
}

// View shows what the visitor has taught, and lets them manage it.
type View struct {
	Hand    HandLesson
	mailbox MailboxLesson
	profile ProfileCard
	list    LessonList
}

// New returns the view as a visitor first sees it.
func New(browser Browser, lessons *store.Store) *View {
	c := &View{Hand: HandLesson{store: lessons, wanted: digitNames[0]}, mailbox: MailboxLesson{browser: browser, store: lessons}}
	c.profile = ProfileCard{browser: browser, store: lessons, list: &c.list}
	c.list = LessonList{browser: browser, store: lessons, export: c.profile.export}
	return c
}

// Busy reports whether a mailbox is being learned.
func (c *View) Busy() bool { return c.mailbox.working() }

// Open takes files that were chosen with the FileButton whose ID is button, or else dropped or pasted.
func (c *View) Open(files []ui.File, button string) {
	if button == importButton || len(files) == 1 && strings.HasSuffix(strings.ToLower(files[0].Name()), ".profile") {
		c.profile.importFile(files[0])
	} else {
		c.mailbox.stage(files)
	}
}

// statement is a sentence about the lessons, which goes when they change.
type statement struct {
	text  string
	stamp store.Stamp
}

func (s statement) in(lessons *store.Store) string {
	if s.stamp != lessons.Stamp() {
		return ""
	}
	return s.text
}

// caveat says why a new lesson will not last or will not count, if that is so.
func caveat(lessons *store.Store) string {
	switch {
	case lessons.Unsaved():
		return say.Text("teach:unsaved")
	case lessons.Off():
		return say.Text("teach:is-off")
	}
	return ""
}
