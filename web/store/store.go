// Package store keeps the visitor's lessons in the browser.
package store

import (
	"errors"
	"fmt"
	"time"

	"bayeslab/models/digit"
	"bayeslab/models/profile"
	"bayeslab/models/spam"
	"bayeslab/web/ui"
)

// The keys in the browser's storage. Released keys keep their meaning.
const (
	profileKey = "profile" // the file that Export writes
	offKey     = "off"     // not empty while the profile is switched off
)

// Browser is what this package asks of the outside.
type Browser interface {
	ui.Updater
	// Load waits for the value stored under key, which is nil if there is none.
	Load(key string) ([]byte, error)
	// Store replaces the value under key with edit's result, in one transaction
	// that other tabs cannot come between, and waits until that is durable.
	// If edit fails, nothing is stored.
	Store(key string, edit func(old []byte) ([]byte, error)) error
}

// Store keeps the visitor's profile in storage, and hands out models that follow it.
//
// Storage is the truth: each change is made to what is stored at that moment,
// so one tab cannot overwrite what another has taught.
type Store struct {
	browser Browser
	profile *profile.Profile
	off     bool
	unsaved bool   // profile holds lessons that storage refused
	damaged []byte // what storage holds, when it is no readable profile
	problem string
	queue   []func() // storage work, done in order, one at a time

	digits map[string]*digit.Model
	mail   map[string]*spam.Model
}

// New returns a store with no lessons. Reload reads them.
func New(browser Browser) *Store {
	s := &Store{browser: browser}
	s.use(new(profile.Profile))
	return s
}

func (s *Store) use(p *profile.Profile) {
	s.profile, s.digits, s.mail = p, map[string]*digit.Model{}, map[string]*spam.Model{}
}

// Profile returns the lessons. Edit them through Change.
func (s *Store) Profile() *profile.Profile { return s.profile }

// Off reports whether the lessons are switched off.
func (s *Store) Off() bool { return s.off }

// Damaged returns what storage holds, if that is no readable profile.
func (s *Store) Damaged() []byte { return s.damaged }

// Problem says what is wrong with storage, if anything.
func (s *Store) Problem() string { return s.problem }

// DigitModel returns a shipped digit model with the visitor's lessons.
func (s *Store) DigitModel(name string) *digit.Model {
	return personal(s, s.digits, name, digit.Shipped, s.profile.Digits)
}

// MailModel returns a shipped mail model with the visitor's lessons.
func (s *Store) MailModel(name string) *spam.Model {
	return personal(s, s.mail, name, spam.Shipped, s.profile.Mail)
}

// personal returns a shipped model with the visitor's lessons, the same one until they change.
func personal[M any](s *Store, cache map[string]*M, name string, shipped func(string) (*M, error), teach func(*M) *M) *M {
	if s.off {
		return ui.Must(shipped(name))
	}
	if cache[name] == nil {
		cache[name] = teach(ui.Must(shipped(name)))
	}
	return cache[name]
}

// Busy reports whether closing the page now would lose a lesson.
func (s *Store) Busy() bool { return s.unsaved || len(s.queue) > 0 }

// enqueue runs work, which may wait, after all work that came before it.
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

// Reload reads the profile from storage, where another tab may have changed it, then calls done.
func (s *Store) Reload(done func()) {
	s.enqueue(func() func() {
		off, offErr := s.browser.Load(offKey)
		stored, err := s.browser.Load(profileKey)
		var p *profile.Profile
		if err = errors.Join(err, offErr); err == nil {
			p, err = s.open(stored)
		}
		return func() {
			defer done()
			s.off = len(off) > 0
			if p != nil {
				s.use(p)
			}
			// Blocked storage is reported once there is something to keep in it.
			if p != nil && !s.unsaved || p == nil && stored != nil {
				s.report(err, stored)
			}
		}
	})
}

// open returns the stored profile, with any lessons that are not stored yet.
func (s *Store) open(stored []byte) (*profile.Profile, error) {
	p := new(profile.Profile)
	if len(stored) > 0 {
		var err error
		if p, err = profile.Decode(stored); err != nil {
			return nil, err
		}
	}
	if s.unsaved {
		if err := p.Merge(s.profile); err != nil {
			return nil, err
		}
	}
	return p, nil
}

// Change edits the profile and stores it, then gives edit's error to done. If
// storage fails, the edit holds until the page closes, and the visitor is told so.
func (s *Store) Change(edit func(*profile.Profile) error, done func(error)) {
	s.enqueue(func() func() {
		var next *profile.Profile
		var damaged []byte
		var editErr error
		storeErr := s.browser.Store(profileKey, func(stored []byte) (_ []byte, err error) {
			if next, err = s.open(stored); err != nil {
				damaged = stored
				return nil, err
			}
			if editErr = edit(next); editErr != nil {
				return nil, editErr
			}
			return next.Encode(), nil
		})
		return func() {
			if next == nil {
				next, editErr = s.profile, edit(s.profile)
			}
			if editErr == nil {
				s.use(next)
				s.unsaved = storeErr != nil
				s.report(storeErr, damaged)
			}
			done(editErr)
		}
	})
}

func (s *Store) report(err error, damaged []byte) {
	switch s.damaged = damaged; {
	case err == nil:
		s.problem, s.damaged = "", nil
	case damaged != nil:
		s.problem = fmt.Sprintf("Your stored profile cannot be opened: %v. It is left untouched, and new lessons last only "+
			"until this page closes. Under Teach you can export or erase it.", err)
	default:
		s.problem = fmt.Sprintf("Not saved: %v. Your latest changes last only until this page closes. "+
			"To keep them, export your profile under Teach.", err)
	}
}

// Teach adds one lesson, and gives done a sentence on how that went.
func (s *Store) Teach(lesson func(p *profile.Profile, when int64) (changed bool, err error), done func(outcome string)) {
	var changed bool
	s.Change(func(p *profile.Profile) (err error) {
		changed, err = lesson(p, time.Now().Unix())
		return err
	}, func(err error) {
		switch {
		case err != nil:
			done(ui.Sentence(err.Error()))
		case s.off:
			done("Kept, but your lessons are switched off under Teach.")
		case !changed:
			done("You taught it that already.")
		default:
			done("Learned. You can undo it under Teach.")
		}
	})
}

// SwitchOff sets whether the models ignore the lessons.
func (s *Store) SwitchOff(off bool) {
	s.off = off
	var value []byte
	if off {
		value = []byte{1}
	}
	s.overwrite(offKey, value, func(error) {})
}

// Erase forgets everything, even a stored profile that cannot be opened.
func (s *Store) Erase() {
	s.overwrite(profileKey, nil, func(err error) {
		s.use(new(profile.Profile))
		s.unsaved = false
		s.report(err, nil)
	})
}

func (s *Store) overwrite(key string, value []byte, done func(error)) {
	s.enqueue(func() func() {
		err := s.browser.Store(key, func([]byte) ([]byte, error) { return value, nil })
		return func() {
			if err != nil {
				s.report(err, nil)
			}
			done(err)
		}
	})
}
