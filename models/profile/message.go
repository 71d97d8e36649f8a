package profile

import (
	"errors"
	"slices"

	"bayeslab/models/email"
	"bayeslab/models/spam"
)

// TeachMail learns a message as spam or ham. It changes nothing if the same
// message, raw or pasted, already has that label, and overrules the other label.
func (p *Profile) TeachMail(msg *email.Message, label spam.Label, when int64) (changed bool, err error) {
	keys := spam.Keys(nil, msg)
	switch {
	case label != spam.Spam && label != spam.Ham:
		return false, errors.New("say whether the message is spam or not")
	case msg.Note != "":
		return false, errors.New(msg.Note)
	case len(keys) == 0:
		return false, errors.New("the message has no words to learn from")
	}
	id := fingerprint(msg)
	for _, b := range slices.Backward(p.batches()) {
		if b.holds(id) {
			if b.label == label {
				return false, nil
			}
			break
		}
	}
	open := newOpenBatch(label)
	open.learn(id, keys)
	err = p.add(lesson{Lesson{Kind: Message, When: when}, []batch{open.close()}})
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

func (b *batch) holds(id hash) bool {
	for member := range b.messages() {
		if member == id {
			return true
		}
	}
	return false
}

func (l *lesson) countMessages() {
	for _, b := range l.batches {
		if b.label == spam.Spam {
			l.Spam += b.size()
		} else {
			l.Ham += b.size()
		}
	}
}
