package profile

import (
	"cmp"
	"errors"
	"slices"

	"bayeslab/models/email"
	"bayeslab/models/say"
	"bayeslab/models/spam"
)

var errNoLabel = say.Error("lessons:no-label")

// TeachMail learns a message as spam or ham. It changes nothing if the same
// message, raw or pasted, already has that label, and overrules the other label.
func (p *Profile) TeachMail(msg *email.Message, label spam.Label, when int64) (changed bool, err error) {
	own := msg.Own()
	switch {
	case label != spam.Spam && label != spam.Ham:
		return false, errNoLabel
	case !hasWords(own): // a picture with a subject can still be taught
		return false, errors.New(cmp.Or(msg.Note, say.Text("lessons:no-words")))
	}
	id := identify(msg)
	namesakes := newRegister(p.batches(), func(other identity) bool { return other.body == id.body })
	if taught := namesakes.find(id); taught != nil && taught.batch.label == label {
		return false, nil
	}
	open := newOpenBatch(label)
	open.learn(id, new(digest).read(own))
	err = p.add(lesson{Lesson: Lesson{Kind: Message, When: when}, batches: []batch{open.close()}})
	return err == nil, err
}

// Mail returns base as taught by the profile's messages, or base itself if there
// are none. Later changes to the profile do not reach the model.
func (p *Profile) Mail(base *spam.Model) *spam.Model { return recall(p.batches()).teach(base) }

// batches returns the batches of every lesson, oldest first.
func (p *Profile) batches() (batches []*batch) {
	for i := range p.lessons {
		for j := range p.lessons[i].batches {
			batches = append(batches, &p.lessons[i].batches[j])
		}
	}
	return batches
}

// adoptBatches counts l's messages, and tells its batches whose they are.
func (l *lesson) adoptBatches() {
	l.batches = slices.Clone(l.batches) // a Result may be accepted more than once
	for i := range l.batches {
		b := &l.batches[i]
		if b.lesson = l.ID; b.label == spam.Spam {
			l.Spam += b.size()
		} else {
			l.Ham += b.size()
		}
	}
}
