package spam

import (
	"slices"

	"bayeslab/models/email"
	"bayeslab/models/spam/token"
)

// Judge weighs msg. Struck tokens are left out, and the next most telling step in.
func (m *Model) Judge(msg *email.Message, struck ...string) Verdict {
	scales := m.weigher()
	v, reading := m.decide(msg, scales, struck)
	if lesson := m.taughtAs(msg); lesson == Unsure {
		if v.Note = m.doubt(msg, reading, v.Label); v.Note != "" {
			v.Label = Unsure
		}
	} else if v.Label != lesson {
		scales.insistence = insistence[lesson]
		v, _ = m.decide(msg, scales, struck)
	}
	v.noteLinks(msg)
	return v
}

// decide is Graham's filter: pick the most telling tokens, and combine them.
func (m *Model) decide(msg *email.Message, scales weigher, struck []string) (v Verdict, reading comprehension) {
	var list Shortlist[Clue]
	for t := range m.tokens(msg) {
		o := scales.weigh(t.Key)
		if list.Admits(o.logOdds) && votes(t, o) && isNew(t, list.Items(), struck) {
			list.Add(Clue{Token: string(t.Text), P: o.p(), Known: o.known, Taught: o.taught, Hidden: t.Place == token.InHidden}, o.logOdds)
		}
		reading.add(msg, t, o, m.messages)
		if t.Disguised {
			v.noteDisguise(msg, t)
		}
	}

	v.Clues, v.P, v.Label = slices.Clone(list.Items()), Combine(nil), Ham
	ps := make([]float64, 0, MaxClues)
	for i := range v.Clues {
		ps = append(ps, v.Clues[i].P)
		v.P = Combine(ps)
		v.Clues[i].Running = v.P
	}
	if v.P > Threshold {
		v.Label = Spam
	}
	return v, reading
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
