package web

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/vugu/vugu"

	"bayeslab/models/profile"
)

const (
	exportName     = "bayeslab.profile"
	importButton   = "profile-file"
	lessonsPerPage = 10
)

// TeachView shows what the visitor has taught, and lets them manage it.
type TeachView struct {
	mailbox MailboxLesson
	browser Browser
	teacher *Teacher

	lessons []profile.Lesson // the latest first
	page    int
	erasing bool // asking whether the visitor means it
	outcome string
	problem string
}

func newTeachView(browser Browser, teacher *Teacher) *TeachView {
	return &TeachView{browser: browser, teacher: teacher, mailbox: MailboxLesson{browser: browser, teacher: teacher}}
}

// Compute lists the lessons. Vugu calls it before each build.
func (c *TeachView) Compute() {
	c.lessons = c.teacher.profile.Lessons()
	slices.Reverse(c.lessons)
	c.page = max(0, min(c.page, c.lastPage()))
}

func (c *TeachView) lastPage() int { return (len(c.lessons) - 1) / lessonsPerPage }

func (c *TeachView) shown() []profile.Lesson {
	first := c.page * lessonsPerPage
	return c.lessons[first:min(first+lessonsPerPage, len(c.lessons))]
}

func (c *TeachView) summary() string {
	switch {
	case len(c.lessons) == 0:
		return "Nothing yet. Correct an answer under Digits or Mail, and the lesson appears here."
	case c.teacher.off:
		return count(len(c.lessons), "lesson") + ", switched off: the models answer as shipped."
	}
	return count(len(c.lessons), "lesson") + ", kept in this browser."
}

func lessonTitle(lesson *profile.Lesson) string {
	switch {
	case lesson.Kind == profile.Drawing:
		return fmt.Sprintf("A drawing of %d", lesson.Digit)
	case lesson.Kind == profile.Mailbox:
		return fmt.Sprintf("A mailbox: %s spam, %s not", thousands(lesson.Spam), thousands(lesson.Ham))
	case lesson.Spam > 0:
		return "A message that is spam"
	}
	return "A message that is not spam"
}

func lessonLabel(lesson *profile.Lesson) vugu.HTML {
	icon := vugu.HTML(`<svg class="envelope" viewBox="0 0 28 28" aria-hidden="true"><path d="M6 9h16v11H6zl8 6 8-6"/></svg>`)
	if lesson.Kind == profile.Drawing {
		icon = gridPicture(&lesson.Grid)
	}
	when := time.Unix(lesson.When, 0).Format("2 Jan 2006, 15:04")
	return markup(`<span class="thumb">%s</span><span>%s <small>%s</small></span>`, icon, lessonTitle(lesson), when)
}

// finished reports on a change to the profile.
func (c *TeachView) finished(outcome, failure string) func(error) {
	return func(err error) {
		if c.outcome, c.problem = outcome, ""; err != nil {
			c.outcome, c.problem = "", fmt.Sprintf("%s: %v. Your profile is as it was.", failure, err)
		}
	}
}

func (c *TeachView) undo(id profile.LessonID) {
	c.teacher.change(func(p *profile.Profile) error {
		p.Undo(id) // another tab may have undone it already
		return nil
	}, c.finished("The lesson is undone.", "Not undone"))
}

func (c *TeachView) erase() {
	if c.erasing = !c.erasing; !c.erasing {
		c.outcome, c.problem = "", ""
		c.teacher.erase()
	}
}

func (c *TeachView) eraseLabel() string {
	if c.erasing {
		return "Yes, erase every lesson"
	}
	return "Erase…"
}

func (c *TeachView) export() {
	if c.teacher.damaged != nil {
		c.browser.Download("unopened-"+exportName, c.teacher.damaged)
	}
	if c.teacher.damaged == nil || len(c.lessons) > 0 {
		c.browser.Download(exportName, c.teacher.profile.Encode())
	}
}

func (c *TeachView) openFiles(files []File, button string) {
	if button == importButton || len(files) == 1 && strings.HasSuffix(strings.ToLower(files[0].Name()), ".profile") {
		c.importProfile(files[0])
	} else {
		c.mailbox.stage(files)
	}
}

func (c *TeachView) importProfile(file File) {
	done := c.finished("The lessons in "+file.Name()+" are added to yours.", file.Name()+" was not imported")
	go func() {
		var other *profile.Profile
		// One byte past the limit is enough for Decode to refuse the file.
		data, err := io.ReadAll(io.LimitReader(file.Open(), profile.MaxSize+1))
		if err == nil {
			other, err = profile.Decode(data)
		}
		c.browser.Update(func() {
			if err != nil {
				done(err)
				return
			}
			c.teacher.change(func(p *profile.Profile) error { return p.Merge(other) }, done)
		})
	}()
}
