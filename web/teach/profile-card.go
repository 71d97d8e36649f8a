package teach

import (
	"errors"
	"fmt"
	"io"

	"bayeslab/models/pause"
	"bayeslab/models/profile"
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

func (c *ProfileCard) say(text string) {
	c.outcome, c.problem = statement{text, c.store.Stamp()}, ""
}

// sayChanged reports a change, and whether it will last.
func (c *ProfileCard) sayChanged(text string) {
	if c.store.Unsaved() {
		text += " That could not be saved, so it holds only until this page closes."
	}
	c.say(text)
}

func (c *ProfileCard) fail(what string, err error) {
	c.outcome, c.problem = statement{}, fmt.Sprintf("%s: %v. Your profile is as it was.", what, err)
}

func (c *ProfileCard) isEmpty() bool { return len(c.store.Lessons()) == 0 && c.store.Damaged() == nil }

func (c *ProfileCard) export() {
	if c.isEmpty() {
		c.say("There are no lessons to export yet.")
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
			if err != nil {
				c.fail(file.Name()+" was not imported", err)
				return
			}
			c.merge(other, file.Name()+" was not imported", func(added int) {
				if added == 0 {
					c.say(file.Name() + " holds no lesson that you do not have.")
				} else {
					c.sayChanged(fmt.Sprintf("Added %s from %s.", ui.Count(added, "lesson"), file.Name()))
				}
			})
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

func (c *ProfileCard) merge(other *profile.Profile, failure string, done func(added int)) {
	var added int
	c.store.Change(func(p *profile.Profile) error {
		before := p.Len()
		err := p.Merge(other)
		added = p.Len() - before
		return err
	}, func(err error) {
		if err != nil {
			c.fail(failure, err)
		} else {
			done(added)
		}
	})
}

func (c *ProfileCard) ask() {
	if c.isEmpty() {
		c.say("There are no lessons to erase.")
		return
	}
	c.asking = true
	c.say("")
	c.browser.Focus("erase-no")
}

func (c *ProfileCard) question() string {
	if c.store.Damaged() != nil {
		return "Erase the profile that cannot be opened, and every lesson since?"
	}
	return "Erase " + ui.Count(len(c.store.Lessons()), "lesson") + " from this browser?"
}

func (c *ProfileCard) keep() {
	c.asking = false
	c.browser.Focus("profile-erase")
}

func (c *ProfileCard) erase() {
	c.asking = false
	c.browser.Focus("profile-result")
	c.store.Erase(func(lessons *profile.Profile, damaged []byte) {
		c.sayChanged("Erased " + ui.Count(lessons.Len(), "lesson") + ".")
		if c.erased.Merge(lessons) != nil {
			c.erased = *lessons // both would not fit in one profile
		}
		if damaged != nil {
			c.erasedDamaged = damaged
			c.outcome.text += " The profile that could not be opened is erased too."
		}
		c.list.forgetUndone()
	})
}

func (c *ProfileCard) canRestore() bool { return c.erased.Len() > 0 || c.erasedDamaged != nil }

func (c *ProfileCard) restore() {
	c.browser.Focus("profile-result")
	c.merge(new(c.erased), "Nothing was brought back", func(added int) {
		c.sayChanged("Brought back " + ui.Count(added, "lesson") + ".")
		if c.erasedDamaged != nil {
			c.browser.Download(unopenedName, c.erasedDamaged)
			c.outcome.text += " The profile that could not be opened is in your downloads, as " + unopenedName + "."
		}
		c.erased, c.erasedDamaged = profile.Profile{}, nil
	})
}
