package store

import (
	"time"

	"bayeslab/models/digit"
	"bayeslab/models/email"
	"bayeslab/models/profile"
	"bayeslab/models/spam"
	"bayeslab/web/ui"
)

// Receipt says what came of a lesson, for as long as that is true.
type Receipt struct {
	store   *Store
	stamp   Stamp // 0 until the lesson is stored
	changed bool
	err     error
}

// TeachDigit adds a lesson about a drawing.
func (s *Store) TeachDigit(lesson digit.Lesson) *Receipt {
	return s.teach(func(p *profile.Profile, when int64) (bool, error) { return p.TeachDigit(lesson, when) })
}

// TeachMail adds a lesson about a message.
func (s *Store) TeachMail(message *email.Message, label spam.Label) *Receipt {
	return s.teach(func(p *profile.Profile, when int64) (bool, error) { return p.TeachMail(message, label, when) })
}

func (s *Store) teach(lesson func(p *profile.Profile, when int64) (changed bool, err error)) *Receipt {
	r := &Receipt{store: s}
	s.Change(func(p *profile.Profile) (err error) {
		r.changed, err = lesson(p, time.Now().Unix())
		return err
	}, func(err error) { r.stamp, r.err = s.stamp, err })
	return r
}

// String returns a sentence or two for the visitor. It is "" for a nil Receipt, and once the lessons have changed again.
func (r *Receipt) String() string {
	if r == nil || r.stamp != r.store.stamp {
		return ""
	}
	s, learned := r.store, "Learned."
	switch {
	case r.err != nil:
		return ui.Sentence(r.err.Error())
	case s.off:
		return "Kept, but your lessons are switched off under Teach."
	case !r.changed:
		return "You taught it that already."
	case s.lessons[len(s.lessons)-1].Relabelled > 0:
		learned = "Learned, in place of what you taught before."
	}
	switch {
	case s.unsaved:
		return learned + " It lasts only until this page closes, unless you export it under Teach."
	case !s.lasting:
		return learned + " This browser may clear it one day: under Teach you can export it, or undo it."
	}
	return learned + " You can undo it under Teach."
}
