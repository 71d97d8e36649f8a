package mailtrain

import (
	"cmp"
	"math"
	"slices"

	"bayeslab/models/spam/token"
)

const (
	vocabularySize = 58_000 // what fits in about 250 kB, gzipped
	leastMessages  = 2
	trust          = 0.8 // a message's tokens repeat one another, so each is only partly believed
	slackMessages  = 3   // added to both sides of each estimate, to hold back rare tokens

	// A token is worth this much for each message that holds it, even if it never votes. Words tell
	// whether the model can read a text. A common pair that it lacked would look rare to a lesson.
	wordBonus, otherBonus = 3, 0.5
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
	slack float64 // the share of all mail that slackMessages such messages make up
	worth float64
}

// estimate is the feature's log-odds by counting alone, were its messages' mass m:
//
//	trust × ln((share of spam that holds it + slack) / (share of ham that holds it + slack))
func (f *feature) estimate(m, all mass) float64 {
	return trust * math.Log((m.spam/all.spam+f.slack)/(m.ham/all.ham+f.slack))
}

// candidates returns every term that may be a feature, and the mass of all messages.
func (t *tally) candidates(allowed func(*term) bool) (features []feature, all mass) {
	masses := make([]mass, len(t.terms))
	for i := range t.documents {
		d := &t.documents[i]
		all = all.plus(d, 1)
		for _, id := range d.terms {
			masses[id] = masses[id].plus(d, 1)
		}
	}
	for id, m := range masses {
		if term := &t.terms[id]; t.recurs(term, leastMessages) && allowed(term) {
			slack := slackMessages * (m.spam + m.ham) / float64(term.messages.Total()) / (all.spam + all.ham)
			features = append(features, feature{term: int32(id), mass: m, slack: slack})
		}
	}
	return features, all
}

// vocabulary keeps the candidates that mattered most in a trial with all of them.
// Most pairs never reach the fifteen, or do so only in messages that were never in doubt.
//
//	worth = votes × |log-odds| + bonus × (messages − 1)
func (t *tally) vocabulary(features []feature, all mass, progress Progress) []feature {
	if len(features) <= vocabularySize {
		return features
	}
	trial := t.refiner(features, all)
	logOdds := trial.run("choosing tokens", progress)
	for i := range features {
		term, bonus := &t.terms[features[i].term], otherBonus
		if term.kind == token.Word {
			bonus = wordBonus
		}
		features[i].worth = trial.votes[i+1]*math.Abs(logOdds[i+1]) + bonus*float64(term.messages.Total()-1)
	}
	slices.SortStableFunc(features, func(a, b feature) int { return cmp.Compare(b.worth, a.worth) })
	return features[:vocabularySize]
}
