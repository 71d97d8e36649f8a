// Package outline tells a lightly edited copy of a message from another message
// that only shares its greeting, banner, signature or template.
//
// Counting shared words cannot do that: two short notes above one long disclaimer
// share more than a letter and its copy do. What parts them is where they differ.
// A copy changes a word here and there, or adds or drops a line. Another message
// has a run of its own words in the very place where the first has a run of others.
package outline

import (
	"slices"

	"bayeslab/models/spam/token"
)

// The most that an outline holds: about a page, in under a kilobyte.
const (
	MaxPairs = 384
	MaxSites = 64
)

// Mark is a token's key cut to 16 bits. Among a message's tokens, a stranger meets
// one of the same mark about once in a hundred times.
type Mark uint16

// Outline is what a lesson keeps of a message's wording.
type Outline struct {
	Pairs []Mark // each two neighbouring words of its text, in reading order
	Sites []Mark // where its links lead

	// IsJumbled says that Pairs holds all of the message's tokens, in no order, as
	// version 1 of the profile kept them.
	IsJumbled bool
}

// Add takes in a message's next token, and reports whether it was one of the Pairs.
func (o *Outline) Add(t *token.Token) (isPair bool) {
	switch {
	case (t.Kind == token.Pair || t.Kind == token.Bridge) && t.Place == token.InText && !o.IsFull():
		o.Pairs = append(o.Pairs, Mark(t.Key))
		return true
	case t.Place == token.InLink && len(o.Sites) < MaxSites && !slices.Contains(o.Sites, Mark(t.Key)):
		o.Sites = append(o.Sites, Mark(t.Key))
	}
	return false
}

// IsFull reports whether the outline has all the text that it can hold.
func (o *Outline) IsFull() bool { return len(o.Pairs) >= MaxPairs }

// set holds marks, a bit for each.
type set [1 << 16 / 64]uint64

func (s *set) add(m Mark) { s[m/64] |= 1 << (m % 64) }

func (s *set) addAll(marks []Mark) {
	for _, m := range marks {
		s.add(m)
	}
}

// reset makes s hold just these marks.
func (s *set) reset(marks []Mark) {
	clear(s[:])
	s.addAll(marks)
}

func (s *set) has(m Mark) bool { return s[m/64]>>(m%64)&1 == 1 }

func (s *set) count(marks []Mark) (held int) {
	for _, m := range marks {
		held += int(s[m/64] >> (m % 64) & 1)
	}
	return held
}

// share returns how much of marks s holds, or 0 if there are none.
func (s *set) share(marks []Mark) float64 {
	return float64(s.count(marks)) / float64(max(len(marks), 1))
}
