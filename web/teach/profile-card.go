package teach

import (
	"errors"
	"io"

	"bayeslab/models/pause"
	"bayeslab/models/profile"
	"bayeslab/models/say"
	"bayeslab/web/store"
	"bayeslab/web/ui"
)

const (
	exportName   = "bayeslab.profile"
	unopenedName = "unopened-" + exportName
	importButton = "profile-file"
)

// ProfileCard exports, imports and erases all the lessons at once.
type ProfileCard struct {
	browser Browser
	store   *store.Store
	list    *LessonList

	asking bool // whether the visitor means to erase
	// What was erased is kept in memory only, so that it is really gone once the page closes.
	erased        profile.Profile
	erasedDamaged []byte

	outcome statement
	problem string
}

func (c *ProfileCard) tell(text string) {
	c.outcome, c.problem = statement{text, c.store.Stamp()}, ""
}

// tellChange reports a change, and whether it will last.
func (c *ProfileCard) tellChange(text string) {
	if c.store.Unsaved() {
		text = say.Sentences(text, say.Text("teach:change-unsaved"))
	}
	c.tell(text)
}

func (c *ProfileCard) fail(problem string) { c.outcome, c.problem = statement{}, problem }

func (c *ProfileCard) isEmpty() bool { return len(c.store.Lessons()) == 0 && c.store.Damaged() == nil }

func (c *ProfileCard) export() {
	if c.isEmpty() {
		c.tell(say.Text("teach:nothing-to-export"))
	}
	if damaged := c.store.Damaged(); damaged != nil {
		c.browser.Download(unopenedName, damaged)
	}
	if len(c.store.Lessons()) > 0 {
		c.browser.Download(exportName, c.store.File())
	}
}

func (c *ProfileCard) importFile(file ui.File) {
	c.browser.Focus("profile-result")
	go func() {
		other, err := c.read(file)
		c.browser.Update(func() {
			report := func(added int, err error) {
				switch {
				case err != nil:
					c.fail(say.Text("teach:not-imported", file.Name(), err))
				case added == 0:
					c.tell(say.Text("teach:nothing-imported", file.Name()))
				default:
					c.tellChange(say.Text("teach:imported", added, file.Name()))
				}
			}
			if err != nil {
				report(0, err)
			} else {
				c.merge(other, report)
			}
		})
	}()
}

func (c *ProfileCard) read(file ui.File) (p *profile.Profile, err error) {
	// One byte past the limit is enough for Decode to refuse the file.
	data := make([]byte, min(file.Size(), profile.MaxSize)+1)
	n, err := file.ReadAt(data, 0)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	pause.Allow(c.browser.Yield, func() { p, err = profile.Decode(data[:n]) })
	return p, err
}

func (c *ProfileCard) merge(other *profile.Profile, done func(added int, err error)) {
	var added int
	c.store.Change(func(p *profile.Profile) error {
		before := p.Len()
		err := p.Merge(other)
		added = p.Len() - before
		return err
	}, func(err error) { done(added, err) })
}

func (c *ProfileCard) ask() {
	if c.isEmpty() {
		c.tell(say.Text("teach:nothing-to-erase"))
		return
	}
	c.asking = true
	c.tell("")
	c.browser.Focus("erase-no")
}

func (c *ProfileCard) question() string {
	if c.store.Damaged() != nil {
		return say.Text("teach:erase-unopened")
	}
	return say.Text("teach:erase-what", len(c.store.Lessons()))
}

func (c *ProfileCard) keep() {
	c.asking = false
	c.browser.Focus("profile-erase")
}

func (c *ProfileCard) erase() {
	c.asking = false
	c.browser.Focus("profile-result")
	c.store.Erase(func(lessons *profile.Profile, damaged []byte) {
		c.tellChange(say.Text("teach:erased", lessons.Len()))
		if c.erased.Merge(lessons) != nil {
			c.erased = *lessons // both would not fit in one profile
		}
		if damaged != nil {
			c.erasedDamaged = damaged
			c.outcome.text = say.Sentences(c.outcome.text, say.Text("teach:erased-unopened"))
		}
		c.list.forgetUndone()
	})
}

func (c *ProfileCard) canRestore() bool { return c.erased.Len() > 0 || c.erasedDamaged != nil }

func (c *ProfileCard) restore() {
	c.browser.Focus("profile-result")
	c.merge(new(c.erased), func(added int, err error) {
		if err != nil {
			c.fail(say.Text("teach:not-restored", err))
			return
		}
		c.tellChange(say.Text("teach:restored", added))
		if c.erasedDamaged != nil {
			c.browser.Download(unopenedName, c.erasedDamaged)
			c.outcome.text = say.Sentences(c.outcome.text, say.Text("teach:restored-unopened", unopenedName))
		}
		c.erased, c.erasedDamaged = profile.Profile{}, nil
	})
}
