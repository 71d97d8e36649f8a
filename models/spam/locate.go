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
// pair. A clue from hidden text or from a link's target has no place.
func (m *Model) Locate(msg *email.Message, clues []Clue) []Span {
	keys := make([]Key, len(clues))
	for i, clue := range clues {
		keys[i] = token.KeyOf(clue.Token)
	}
	var found [token.InText + 1][]Span
	for t := range m.tokens(msg) {
		if clue := slices.Index(keys, t.Key); clue >= 0 && t.Place <= token.InText {
			found[t.Place] = append(found[t.Place], Span{t.Place == token.InSubject, t.Start, t.End, clue})
		}
	}
	for place, spans := range found {
		slices.SortFunc(spans, func(a, b Span) int { return cmp.Or(a.Start-b.Start, b.End-a.End, a.Clue-b.Clue) })
		found[place] = slices.Compact(spans)
	}
	return append(found[token.InSubject], found[token.InText]...)
}
