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

// read makes d the digest of what msg's sender wrote, in the memory that d already has.
func (d *digest) read(msg *email.Message) *digest {
	d.Reset()
	d.outline = outline.Outline{Pairs: d.outline.Pairs[:0], Sites: d.outline.Sites[:0]}
	for t := range token.Modern(msg.Own()) {
		if !d.Add(t) {
			break
		}
		d.outline.Add(t)
	}
	return d
}

// hasTokens reports whether msg's digest would have any keys.
func hasTokens(msg *email.Message) bool {
	for t := range token.Modern(msg.Own()) {
		return t.Place != token.InHidden
	}
	return false
}
