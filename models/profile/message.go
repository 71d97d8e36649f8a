package profile

import (
	"cmp"
	"errors"
	"slices"
	"unicode"
	"unicode/utf8"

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

// fingerprint identifies a message by the letters and digits of its body. Those
// survive copying and rewrapping, which its subject, links and spacing may not.
func fingerprint(msg *email.Message) hash {
	const prime = 0x9e3779b97f4a7c15
	sum := uint64(0)
	for _, text := range []string{msg.Text, msg.Subject} {
		for _, r := range text {
			if r < utf8.RuneSelf {
				r = rune(asciiFolded[r])
			} else if !unicode.In(r, unicode.Letter, unicode.Number) {
				r = 0
			}
			if next := (sum + uint64(r)) * prime; r != 0 {
				sum = next
			}
		}
		if sum != 0 {
			break
		}
	}
	return cmp.Or(hash((sum^sum>>32)*prime>>(64-hashBits)), 1)
}

// asciiFolded holds digits as they are, letters in lower case, and 0 for the rest.
var asciiFolded = func() (folded [utf8.RuneSelf]byte) {
	for r := range rune(len(folded)) {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			folded[r] = byte(unicode.ToLower(r))
		}
	}
	return folded
}()
