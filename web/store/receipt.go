package store

import (
	"time"

	"bayeslab/models/digit"
	"bayeslab/models/email"
	"bayeslab/models/profile"
	"bayeslab/models/say"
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
	s, learned := r.store, say.Text("store:learned")
	switch {
	case r.err != nil:
		return ui.Sentence(r.err.Error())
	case s.off:
		return say.Text("store:kept-but-off")
	case !r.changed:
		return say.Text("store:already")
	case s.lessons[len(s.lessons)-1].Relabelled > 0:
		learned = say.Text("store:relabelled")
	}
	switch {
	case s.unsaved:
		return say.Sentences(learned, say.Text("store:until-closed"))
	case !s.lasting:
		return say.Sentences(learned, say.Text("store:may-be-cleared"))
	}
	return say.Sentences(learned, say.Text("store:can-undo"))
}
