package profile

import (
	"bayeslab/models/email"
	"bayeslab/models/profile/outline"
	"bayeslab/models/spam"
	"bayeslab/models/spam/token"
)

// digest is what a lesson takes from a message: its tokens, and their outline.
type digest struct {
	spam.KeySet
	outline outline.Outline
}

// read makes d the digest of a message as its sender wrote it, in the memory that d
// already has. It reads the subject, the links, and as much text as an outline holds.
// More would do harm: a long newsletter has most words, and would make them all look innocent.
func (d *digest) read(own *email.Message) *digest {
	d.Reset()
	d.outline = outline.Outline{Pairs: d.outline.Pairs[:0], Sites: d.outline.Sites[:0]}
	for t := range token.Modern(&email.Message{Subject: own.Subject, Text: own.Text}) {
		if d.outline.Add(t); !d.Add(t) || d.outline.IsFull() {
			break
		}
	}
	for t := range token.Modern(&email.Message{Links: own.Links}) {
		if d.outline.Add(t); !d.Add(t) {
			break
		}
	}
	return d
}

// hasWords reports whether there is anything to learn from a message as its sender wrote it.
func hasWords(own *email.Message) bool {
	for range token.Modern(&email.Message{Subject: own.Subject, Text: own.Text}) {
		return true
	}
	return false
}
