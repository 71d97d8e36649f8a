// Package teach is the Teach view: learn from mailboxes, and manage the visitor's lessons.
package teach

//go:generate go tool vugugen -skip-go-mod -skip-main -s

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/vugu/vugu"

	"bayeslab/models/profile"
	"bayeslab/wasm/job"
	"bayeslab/web/store"
	"bayeslab/web/ui"
)

const (
	exportName     = "bayeslab.profile"
	importButton   = "profile-file"
	lessonsPerPage = 10
)

// Browser is what this package asks of the outside.
type Browser interface {
	ui.Updater
	// Download offers data as a file.
	Download(name string, data []byte)
}

// View shows what the visitor has taught, and lets them manage it.
type View struct {
	mailbox MailboxLesson
	browser Browser
	store   *store.Store

	lessons []profile.Lesson // the latest first
	page    int
	erasing bool // asking whether the visitor means it
	outcome string
	problem string
}

// New returns the view as a visitor first sees it.
func New(browser Browser, lessons *store.Store) *View {
	return &View{browser: browser, store: lessons, mailbox: MailboxLesson{browser: browser, store: lessons}}
}

// Compute lists the lessons. Vugu calls it before each build.
func (c *View) Compute() {
	c.lessons = c.store.Profile().Lessons()
	slices.Reverse(c.lessons)
	c.page = max(0, min(c.page, c.lastPage()))
}

func (c *View) lastPage() int { return (len(c.lessons) - 1) / lessonsPerPage }

func (c *View) shown() []profile.Lesson {
	first := c.page * lessonsPerPage
	return c.lessons[first:min(first+lessonsPerPage, len(c.lessons))]
}

func (c *View) summary() string {
	switch {
	case len(c.lessons) == 0:
		return "Nothing yet. Correct an answer under Digits or Mail, and the lesson appears here."
	case c.store.Off():
		return ui.Count(len(c.lessons), "lesson") + ", switched off: the models answer as shipped."
	}
	return ui.Count(len(c.lessons), "lesson") + ", kept in this browser."
}

func lessonTitle(lesson *profile.Lesson) string {
	switch {
	case lesson.Kind == profile.Drawing:
		return fmt.Sprintf("A drawing of %d", lesson.Digit)
	case lesson.Kind == profile.Mailbox:
		return fmt.Sprintf("A mailbox: %s spam, %s not", ui.Thousands(lesson.Spam), ui.Thousands(lesson.Ham))
	case lesson.Spam > 0:
		return "A message that is spam"
	}
	return "A message that is not spam"
}

func lessonLabel(lesson *profile.Lesson) vugu.HTML {
	icon := vugu.HTML(`<svg class="envelope" viewBox="0 0 28 28" aria-hidden="true"><path d="M6 9h16v11H6zl8 6 8-6"/></svg>`)
	if lesson.Kind == profile.Drawing {
		icon = ui.GridPicture(&lesson.Grid)
	}
	when := time.Unix(lesson.When, 0).Format("2 Jan 2006, 15:04")
	return ui.Markup(`<span class="thumb">%s</span><span>%s <small>%s</small></span>`, icon, lessonTitle(lesson), when)
}

// finished reports on a change to the profile.
func (c *View) finished(outcome, failure string) func(error) {
	return func(err error) {
		if c.outcome, c.problem = outcome, ""; err != nil {
			c.outcome, c.problem = "", fmt.Sprintf("%s: %v. Your profile is as it was.", failure, err)
		}
	}
}

func (c *View) undo(id profile.LessonID) {
	c.store.Change(func(p *profile.Profile) error {
		p.Undo(id) // another tab may have undone it already
		return nil
	}, c.finished("The lesson is undone.", "Not undone"))
}

func (c *View) erase() {
	if c.erasing = !c.erasing; !c.erasing {
		c.outcome, c.problem = "", ""
		c.store.Erase()
	}
}

func (c *View) eraseLabel() string {
	if c.erasing {
		return "Yes, erase every lesson"
	}
	return "Erase…"
}

func (c *View) export() {
	if c.store.Damaged() != nil {
		c.browser.Download("unopened-"+exportName, c.store.Damaged())
	}
	if c.store.Damaged() == nil || len(c.lessons) > 0 {
		c.browser.Download(exportName, c.store.Profile().Encode())
	}
}

// Busy reports whether a mailbox is being learned.
func (c *View) Busy() bool { return c.mailbox.job != nil }

// Open takes files that were chosen with the FileButton whose ID is button, or else dropped or pasted.
func (c *View) Open(files []ui.File, button string) {
	if button == importButton || len(files) == 1 && strings.HasSuffix(strings.ToLower(files[0].Name()), ".profile") {
		c.importProfile(files[0])
	} else {
		c.mailbox.stage(files)
	}
}

func (c *View) importProfile(file ui.File) {
	done := c.finished("The lessons in "+file.Name()+" are added to yours.", file.Name()+" was not imported")
	go func() {
		var other *profile.Profile
		// One byte past the limit is enough for Decode to refuse the file.
		data, err := io.ReadAll(io.LimitReader(job.Open(file), profile.MaxSize+1))
		if err == nil {
			other, err = profile.Decode(data)
		}
		c.browser.Update(func() {
			if err != nil {
				done(err)
				return
			}
			c.store.Change(func(p *profile.Profile) error { return p.Merge(other) }, done)
		})
	}()
}
