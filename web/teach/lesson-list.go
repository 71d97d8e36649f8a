package teach

import (
	"cmp"
	"slices"
	"time"

	"github.com/vugu/vugu"

	"bayeslab/models/pause"
	"bayeslab/models/profile"
	"bayeslab/models/say"
	"bayeslab/models/spam"
	"bayeslab/web/store"
	"bayeslab/web/ui"
)

const lessonsPerPage = 10

// LessonList lists the lessons. One that is undone keeps its row until the page
// closes, so nothing moves under the pointer, and it can be brought back.
type LessonList struct {
	browser Browser
	store   *store.Store
	export  func()

	rows    []*row // oldest first
	listed  store.Stamp
	page    int
	outcome statement

	glossary   *profile.Glossary
	describing bool
}

type row struct {
	profile.Lesson
	kept      *profile.Profile // the lesson, while it is undone
	words     string
	described bool
	problem   string
}

// Compute lists the lessons if they have changed. Vugu calls it before each build.
func (c *LessonList) Compute() {
	if c.listed != c.store.Stamp() {
		c.listed, c.rows = c.store.Stamp(), updated(c.rows, c.store.Lessons())
	}
	c.page = max(0, min(c.page, c.lastPage()))
	c.describe()
}

// updated returns a row for each lesson, with the undone ones among old in their places.
func updated(old []*row, lessons []profile.Lesson) (rows []*row) {
	others := map[profile.LessonID]*row{}
	for _, r := range old {
		others[r.ID] = r
	}
	for _, lesson := range lessons {
		r := cmp.Or(others[lesson.ID], new(row))
		r.Lesson, r.kept, r.problem = lesson, nil, ""
		delete(others, lesson.ID)
		rows = append(rows, r)
	}
	for i, r := range old {
		if others[r.ID] != nil && r.kept != nil {
			rows = slices.Insert(rows, min(i, len(rows)), r)
		}
	}
	return rows
}

func (c *LessonList) forgetUndone() {
	c.rows = slices.DeleteFunc(c.rows, func(r *row) bool { return r.kept != nil })
}

func (c *LessonList) lastPage() int { return (len(c.rows) - 1) / lessonsPerPage }

// shown returns a page of rows, the latest first.
func (c *LessonList) shown() []*row {
	end := len(c.rows) - c.page*lessonsPerPage
	rows := slices.Clone(c.rows[max(0, end-lessonsPerPage):end])
	slices.Reverse(rows)
	return rows
}

func (c *LessonList) summary() string {
	switch n := len(c.store.Lessons()); {
	case n == 0:
		return say.Text("teach:none")
	case c.store.Off():
		return say.Text("teach:count-off", n)
	case c.store.Unsaved():
		return say.Text("teach:count-unsaved", n)
	default:
		return say.Text("teach:count", n)
	}
}

func (c *LessonList) mayBeCleared() bool {
	return len(c.store.Lessons()) > 0 && !c.store.Lasting() && !c.store.Unsaved()
}

// describe finds the words by which one lesson about mail can be told from another, for one row at a time.
func (c *LessonList) describe() {
	shown := c.shown()
	at := slices.IndexFunc(shown, func(r *row) bool { return r.Kind != profile.Drawing && !r.described })
	if at < 0 || c.describing {
		return
	}
	r, taught := shown[at], cmp.Or(shown[at].kept, c.store.Profile())
	c.describing = true
	go func() {
		var words []string
		c.browser.Yield()
		shipped := ui.Must(spam.Shipped(spam.Names[0]))
		pause.Allow(c.browser.Yield, func() {
			if c.glossary == nil {
				c.glossary = profile.NewGlossary(shipped)
			}
			words = taught.Words(r.ID, c.glossary)
		})
		c.browser.Update(func() { r.words, r.described, c.describing = say.List(words...), true, false })
	}()
}

// toggle undoes a lesson, or brings it back.
func (c *LessonList) toggle(r *row) {
	kept, undone := r.kept, c.store.Profile().Only(r.ID)
	c.store.Change(func(p *profile.Profile) error {
		if kept != nil {
			return p.Merge(kept)
		}
		p.Undo(r.ID) // another tab may have undone it already
		return nil
	}, func(err error) {
		c.outcome, r.problem = statement{say.Text("teach:was-brought-back", r.title()), c.store.Stamp()}, ""
		switch {
		case err != nil:
			c.outcome.text = say.Text("teach:not-restored", err)
			r.problem = c.outcome.text
		case kept == nil && undone.Len() > 0:
			r.kept, c.outcome.text = undone, say.Text("teach:was-undone", r.title())
			if c.store.Unsaved() {
				r.problem = say.Text("teach:undo-unsaved")
			}
		}
	})
}

func (r *row) action() string {
	if r.kept != nil {
		return say.Text("teach:bring-back")
	}
	return say.Text("teach:undo")
}

func (r *row) title() string {
	switch {
	case r.Kind == profile.Drawing:
		return say.Text("teach:a-drawing", r.Digit)
	case r.Kind == profile.Mailbox:
		return say.Text("teach:a-mailbox", r.Spam, r.Ham)
	case r.Spam > 0:
		return say.Text("teach:a-spam")
	}
	return say.Text("teach:a-ham")
}

// standing says why a lesson no longer counts in full.
func (r *row) standing() string {
	switch {
	case r.kept != nil:
		return say.Text("teach:undone")
	case r.IsOverruled():
		return say.Text("teach:overruled")
	case r.Overruled > 0:
		return say.Text("teach:some-overruled", r.Overruled)
	}
	return ""
}

func (r *row) when() string { return time.Unix(r.When, 0).Format(say.Text("teach:date-layout")) }

func (r *row) picture() vugu.HTML {
	if r.Kind == profile.Drawing {
		return ui.GridPicture(&r.Grid)
	}
	return `<svg class="envelope" viewBox="0 0 28 28" aria-hidden="true"><path d="M6 9h16v11H6zl8 6 8-6"/></svg>`
}
