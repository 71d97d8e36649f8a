package spam

import (
	"slices"

	"bayeslab/models/email"
	"bayeslab/models/spam/token"
)

// Judge weighs msg. Struck tokens are left out, and the next most telling step in.
func (m *Model) Judge(msg *email.Message, struck ...string) Verdict {
	var (
		v       Verdict
		list    Shortlist[Clue]
		reading comprehension
		scales  = m.weigherFor(msg)
	)
	for t := range m.tokens(msg) {
		o := scales.weigh(t.Key)
		reading.add(t, o.known)
		if t.Disguised {
			v.noteDisguise(msg, t)
		}
		if votes(t, o) && list.Admits(o.logOdds) && isNew(t, list.Items(), struck) {
			clue := Clue{Token: string(t.Text), P: o.p(), Known: o.known, Taught: o.taught, Hidden: t.Place == token.InHidden}
			list.Add(clue, o.logOdds)
		}
	}

	v.Clues, v.P = slices.Clone(list.Items()), Combine(nil)
	ps := make([]float64, 0, MaxClues)
	for i := range v.Clues {
		ps = append(ps, v.Clues[i].P)
		v.P = Combine(ps)
		v.Clues[i].Running = v.P
	}

	v.Label = Ham
	if v.P > Threshold {
		v.Label = Spam
	}
	if v.Note = m.doubt(msg, &reading, v.Label, scales.knowsMessage()); v.Note != "" {
		v.Label = Unsure
	}
	v.noteLinks(msg)
	return v
}

// votes reports whether t may be a clue. Hidden text may only accuse: it is where
// spam keeps its innocent words.
func votes(t *token.Token, o opinion) bool {
	if t.Place == token.InHidden {
		return o.logOdds > 0
	}
	return o.known || t.Kind.VotesUnseen()
}

func isNew(t *token.Token, clues []Clue, struck []string) bool {
	for i := range clues {
		if clues[i].Token == string(t.Text) {
			return false
		}
	}
	return len(struck) == 0 || !slices.Contains(struck, string(t.Text))
}
