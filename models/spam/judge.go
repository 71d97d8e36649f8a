package spam

import (
	"iter"

	"bayeslab/models/email"
)

// candidates yields the log-odds of everything in a message that could be a clue,
// with a function that describes it, which is called for only a few.
type candidates = iter.Seq2[float64, func() Clue]

// decide is Graham's filter: take the fifteen distinct clues that are farthest
// from 0.5, combine them, and call it spam above 0.9. The numbers are in the rules.
func decide(all candidates, rules Rules) Verdict {
	list := Shortlist[Clue]{Size: rules.Clues, Highest: rules.Highest}
	for logOdds, describe := range all {
		if !list.Admits(logOdds) {
			continue
		}
		if clue := describe(); !clue.repeats(list.Items()) {
			list.Add(clue, logOdds)
		}
	}

	v := Verdict{Label: Ham, P: Combine(nil), Clues: list.Items()}
	sum := 0.0 // as in Combine, but a clue at a time
	for i := range v.Clues {
		sum += LogOdds(v.Clues[i].P)
		v.P = Probability(sum)
		v.Clues[i].Running = v.P
	}
	if v.P > rules.Threshold {
		v.Label = Spam
	}
	return v
}

// Judge weighs msg. What is struck is left out, and the next most telling clues step in.
func (m *Model) Judge(msg *email.Message, struck ...Strike) Verdict {
	r := m.read(msg, struck)
	v := decide(r.candidates(), m.rules)
	if lesson, found := m.precedent(msg, struck); found {
		v = decide(lesson.overrule(v.Clues), GrahamsRules()) // other rules might leave the lesson out
	} else if v.Note = r.doubt(&v); v.Note != "" {
		v.Label = Unsure
	}
	v.Disguised = r.disguised
	return v
}
