// Package store keeps the visitor's lessons in the browser, and hands out models that follow them.
//
// Storage is the truth: each change is made to what is stored at that moment,
// so one tab cannot overwrite what another has taught.
package store

import (
	"bayeslab/models/digit"
	"bayeslab/models/profile"
	"bayeslab/models/spam"
	"bayeslab/web/ui"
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
	// Persisted waits to hear whether the browser has promised not to clear storage
	// unasked. With ask, it asks for that promise, and the visitor may never answer.
	Persisted(ask bool) bool
}

// Store is the visitor's lessons.
type Store struct {
	browser Browser
	queue   []func() // storage work, done in order, one at a time

	snapshot
	off     bool
	lasting bool // the browser has promised to keep storage

	unsaved bool                      // storage refused the latest change
	removed map[profile.LessonID]bool // the lessons that it still holds for that reason
	damaged []byte                    // what it holds, when that is no readable profile
	problem string

	labDigits *digit.Model
	labMail   *spam.Model // lasts until the page closes

	// Others says whether the shipped models that are not the default have arrived.
	Others Arrival

	stamp Stamp
}

// snapshot is a profile with what takes time to work out from it.
type snapshot struct {
	profile *profile.Profile
	file    []byte
	lessons []profile.Lesson
	digits  map[string]*digit.Model // made when first wanted
	mail    map[string]*spam.Model
}

// Stamp changes whenever the lessons do. A report is true for as long as its stamp is the store's.
type Stamp int

// New returns a store with no lessons. Reload reads them.
func New(browser Browser) *Store {
	s := &Store{browser: browser, removed: map[profile.LessonID]bool{}}
	empty := new(profile.Profile)
	s.use(snapshot{profile: empty, file: empty.Encode(), digits: map[string]*digit.Model{}, mail: map[string]*spam.Model{}})
	return s
}

func (s *Store) use(next snapshot) {
	if next.profile != s.profile {
		s.stamp++
	}
	s.snapshot = next
}

// Profile returns the profile, which only Change may edit.
func (s *Store) Profile() *profile.Profile { return s.profile }

// File returns the profile as it is exported, or sent to the worker.
func (s *Store) File() []byte { return s.file }

// Lessons lists the lessons, oldest first.
func (s *Store) Lessons() []profile.Lesson { return s.lessons }

// Stamp names the present state of the lessons.
func (s *Store) Stamp() Stamp { return s.stamp }

// Off reports whether the models ignore the lessons.
func (s *Store) Off() bool { return s.off }

// Unsaved reports whether the latest change lasts only until the page closes.
func (s *Store) Unsaved() bool { return s.unsaved }

// Lasting reports whether the browser has promised not to clear the lessons unasked.
func (s *Store) Lasting() bool { return s.lasting }

// Damaged returns what storage holds, if that is no readable profile.
func (s *Store) Damaged() []byte { return s.damaged }

// Problem says what is wrong with storage, if anything.
func (s *Store) Problem() string { return s.problem }

// Busy reports whether closing the page now would lose a change.
func (s *Store) Busy() bool { return s.unsaved || len(s.queue) > 0 }

// DigitModel returns a shipped digit model, or the LabModel, with the visitor's lessons.
func (s *Store) DigitModel(name string) *digit.Model {
	untaught := digit.Shipped
	if name == LabModel {
		untaught = func(string) (*digit.Model, error) { return s.labDigits, nil }
	}
	name = s.Others.orDefault(name, digit.Names)
	return personal(s, s.digits, name, untaught, s.profile.Digits)
}

// LabModel is the name of a model that the visitor made or opened in the lab.
const LabModel = "lab"

// MailModel returns a shipped mail model, or the LabModel, with the visitor's lessons.
func (s *Store) MailModel(name string) *spam.Model {
	untaught := spam.Shipped
	if name == LabModel {
		untaught = func(string) (*spam.Model, error) { return s.labMail, nil }
	}
	name = s.Others.orDefault(name, spam.Names)
	return personal(s, s.mail, name, untaught, s.profile.Mail)
}

// SetLabDigits makes model the LabModel for digits.
func (s *Store) SetLabDigits(model *digit.Model) {
	s.labDigits = model
	delete(s.digits, LabModel)
}

// SetLabMail makes model the LabModel for mail.
func (s *Store) SetLabMail(model *spam.Model) {
	s.labMail = model
	delete(s.mail, LabModel)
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
