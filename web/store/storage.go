package store

import (
	"bytes"
	"errors"
	"slices"

	"bayeslab/models/digit"
	"bayeslab/models/pause"
	"bayeslab/models/profile"
	"bayeslab/models/say"
	"bayeslab/models/spam"
	"bayeslab/web/ui"
)

// The keys in the browser's storage. Released keys keep their meaning.
const (
	profileKey = "profile" // the file that Export writes
	offKey     = "off"     // not empty while the profile is switched off
)

// errOvertaken ends a transaction that finds another tab's change.
var errOvertaken = errors.New("another tab changed the profile")

// enqueue runs work, which may wait, after all work that came before it. What work returns runs inside Update.
func (s *Store) enqueue(work func() (apply func())) {
	s.queue = append(s.queue, func() {
		apply := work()
		s.browser.Update(func() {
			apply()
			if s.queue[0], s.queue = nil, s.queue[1:]; len(s.queue) > 0 {
				go s.queue[0]()
			}
		})
	})
	if len(s.queue) == 1 {
		go s.queue[0]()
	}
}

// draft is a profile that was read from storage, with the changes that storage has refused.
type draft struct {
	profile.Profile
	stored  []byte
	err     error // why storage cannot be used; the profile is then the one in memory
	damaged bool  // stored cannot be opened
}

func (s *Store) read() *draft {
	d := &draft{Profile: *s.profile}
	if d.stored, d.err = s.browser.Load(profileKey); d.err != nil || bytes.Equal(d.stored, s.file) {
		return d
	}
	p := new(profile.Profile)
	if len(d.stored) > 0 {
		if s.slowly(func() { p, d.err = profile.Decode(d.stored) }); d.err != nil {
			d.damaged = true
			return d
		}
	}
	if s.unsaved {
		for id := range s.removed {
			p.Undo(id)
		}
		if d.err = p.Merge(s.profile); d.err != nil {
			return d
		}
	}
	d.Profile = *p
	return d
}

// finish works out all that the views will want of d, so that they need not hold up the page for it.
func (s *Store) finish(d *draft) snapshot {
	next := snapshot{profile: &d.Profile}
	if s.slowly(func() { next.file = d.Encode() }); bytes.Equal(next.file, s.file) {
		return s.snapshot
	}
	s.slowly(func() { next.lessons = d.Lessons() })
	next.digits, next.mail = map[string]*digit.Model{}, map[string]*spam.Model{}
	if slices.ContainsFunc(next.lessons, func(l profile.Lesson) bool { return l.Kind == profile.Mailbox }) {
		name := spam.Names[0]
		shipped := ui.Must(spam.Shipped(name))
		s.slowly(func() { next.mail[name] = d.Mail(shipped) })
	}
	return next
}

// slowly does work that may be long on a large profile, and lets the page go on meanwhile.
func (s *Store) slowly(work func()) { pause.Allow(s.browser.Yield, work) }

// Reload reads the profile from storage, where another tab may have changed it, then calls done.
func (s *Store) Reload(done func()) {
	s.enqueue(func() func() {
		off, offErr := s.browser.Load(offKey)
		d := s.read()
		next := s.finish(d)
		return func() {
			s.use(next)
			if offErr == nil {
				s.off = len(off) > 0
			}
			// Blocked storage is reported once there is something to keep in it.
			if d.damaged || d.err == nil && !s.unsaved {
				s.report(d)
			}
			s.checkLasting(false)
			done()
		}
	})
}

// Change edits the profile and stores it, then gives edit's error to done. If storage fails,
// the edit holds until the page closes, and the visitor is told so. If another tab comes
// between, edit runs again on the result. edit must not wait.
func (s *Store) Change(edit func(*profile.Profile) error, done func(error)) {
	s.change(func(d *draft) error { return edit(&d.Profile) }, done)
}

func (s *Store) change(edit func(*draft) error, done func(error)) {
	s.enqueue(func() func() {
		for {
			d := s.read()
			var err error
			if s.slowly(func() { err = edit(d) }); err != nil {
				return func() { done(err) }
			}
			next := s.finish(d)
			if d.err == nil {
				d.err = s.write(d.stored, next)
			}
			if !errors.Is(d.err, errOvertaken) {
				return func() {
					s.commit(d, next)
					done(nil)
				}
			}
		}
	})
}

// write stores next, if storage still holds old.
func (s *Store) write(old []byte, next snapshot) error {
	return s.browser.Store(profileKey, func(stored []byte) ([]byte, error) {
		switch {
		case !bytes.Equal(stored, old):
			return nil, errOvertaken
		case len(next.lessons) == 0:
			return nil, nil // which even full storage accepts
		}
		return next.file, nil
	})
}

func (s *Store) commit(d *draft, next snapshot) {
	if s.unsaved = d.err != nil; s.unsaved {
		for i := range s.lessons {
			s.removed[s.lessons[i].ID] = true
		}
		for i := range next.lessons {
			delete(s.removed, next.lessons[i].ID)
		}
	} else {
		clear(s.removed)
	}
	s.use(next)
	s.report(d)
	s.checkLasting(!s.unsaved)
}

func (s *Store) checkLasting(ask bool) {
	if s.lasting || len(s.lessons) == 0 {
		return
	}
	go func() {
		if s.browser.Persisted(ask) {
			s.browser.Update(func() { s.lasting = true })
		}
	}()
}

func (s *Store) report(d *draft) {
	s.problem, s.damaged = "", nil
	switch {
	case d.damaged:
		s.damaged = d.stored
		s.problem = say.Text("store:unopened", d.err)
	case d.err != nil:
		s.problem = say.Text("store:not-saved", d.err)
	}
}

// SwitchOff sets whether the models ignore the lessons.
func (s *Store) SwitchOff(off bool) {
	s.off = off
	var value []byte
	if off {
		value = []byte{1}
	}
	s.enqueue(func() func() {
		err := s.browser.Store(offKey, func([]byte) ([]byte, error) { return value, nil })
		return func() {
			if err != nil && s.problem == "" {
				s.problem = say.Text("store:not-saved", err)
			}
		}
	})
}

// Erase removes every lesson, and even a stored profile that cannot be opened. done gets what went.
func (s *Store) Erase(done func(lessons *profile.Profile, damaged []byte)) {
	var lessons profile.Profile
	var damaged []byte
	s.change(func(d *draft) error {
		if lessons, d.Profile = d.Profile, (profile.Profile{}); d.damaged {
			damaged, d.damaged, d.err = d.stored, false, nil
		}
		return nil
	}, func(error) { done(&lessons, damaged) })
}
