package spam

import (
	"cmp"
	"slices"

	"bayeslab/models/email"
	"bayeslab/models/spam/token"
)

// Span is a place where a clue stands.
type Span struct {
	InSubject  bool
	Start, End int // bytes of the message's Subject or Text
	Clue       int // its index among the clues
}

// Locate returns every place where the clues stand in msg: those of the subject
// first, then by Start, the longer first. A pair overlaps its words and the next
// pair; passages do not overlap. A clue from hidden text or from a link's target has no place.
func (m *Model) Locate(msg *email.Message, clues []Clue) []Span {
	var found [token.InText + 1][]Span
	add := func(place token.Place, start, end, clue int) {
		if place <= token.InText {
			found[place] = append(found[place], Span{place == token.InSubject, start, end, clue})
		}
	}
	words := map[Key]int{}
	for i, clue := range clues {
		if p := clue.Passage; p != nil {
			add(p.Place, p.Start, p.End, i)
		} else {
			words[token.KeyOf(clue.Token)] = i
		}
	}
	if len(words) > 0 {
		for t := range m.tokens(msg) {
			if clue, isClue := words[t.Key]; isClue {
				add(t.Place, t.Start, t.End, clue)
			}
		}
	}
	for place, spans := range found {
		slices.SortFunc(spans, func(a, b Span) int { return cmp.Or(a.Start-b.Start, b.End-a.End, a.Clue-b.Clue) })
		found[place] = slices.Compact(spans)
	}
	return append(found[token.InSubject], found[token.InText]...)
}
