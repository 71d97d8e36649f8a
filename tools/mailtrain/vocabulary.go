package mailtrain

import (
	"cmp"
	"math"
	"slices"

	"bayeslab/models/spam/token"
)

const (
	vocabularySize = 47_000 // what fits in 200 kB, gzipped
	leastMessages  = 3
	wordBonus      = 4   // words also tell whether the model can read a text at all
	trust          = 0.6 // a message's tokens repeat one another, so each is only partly believed
)

// mass is a sum of the weights of messages.
type mass struct{ spam, ham float64 }

func (m mass) plus(d *document, times float64) mass {
	if d.spam {
		m.spam += times * float64(d.weight)
	} else {
		m.ham += times * float64(d.weight)
	}
	return m
}

// feature is a term in the vocabulary of a "modern" model.
type feature struct {
	term  int32
	mass  mass    // of the messages that hold it
	slack float64 // the share of all mail that one such message makes up
	worth float64
}

// estimate is the feature's log-odds by counting alone, were its messages' mass m:
//
//	trust × ln((share of spam that holds it + slack) / (share of ham that holds it + slack))
func (f *feature) estimate(m, all mass) float64 {
	return trust * math.Log((m.spam/all.spam+f.slack)/(m.ham/all.ham+f.slack))
}

// vocabulary picks the commonest words and the commonest one-sided others, and
// returns them with the mass of all messages.
func (t *tally) vocabulary(allowed func(*term) bool) (features []feature, all mass) {
	masses := make([]mass, len(t.terms))
	for i := range t.documents {
		d := &t.documents[i]
		all = all.plus(d, 1)
		for _, id := range d.terms {
			masses[id] = masses[id].plus(d, 1)
		}
	}
	for id, m := range masses {
		term := &t.terms[id]
		n := float64(term.messages.Total())
		if !t.recurs(term, leastMessages) || !allowed(term) {
			continue
		}
		f := feature{term: int32(id), mass: m, slack: (m.spam + m.ham) / n / (all.spam + all.ham), worth: math.Sqrt(n * (m.spam + m.ham))}
		if bad, good := m.spam/all.spam, m.ham/all.ham; term.kind == token.Word {
			f.worth *= wordBonus
		} else {
			f.worth *= 0.1 + math.Abs(bad-good)/(bad+good)*n/(n+1)
		}
		features = append(features, f)
	}
	slices.SortFunc(features, func(a, b feature) int { return cmp.Or(cmp.Compare(b.worth, a.worth), int(a.term-b.term)) })
	return features[:min(len(features), vocabularySize)], all
}
