package mailtrain

import (
	"cmp"
	"math"
	"slices"
	"unicode"
	"unicode/utf8"

	"bayeslab/models/spam"
	"bayeslab/models/spam/counting"
	"bayeslab/models/spam/token"
)

const (
	vocabularySize = 31_500 // what fits in 160 kB, gzipped
	leastMessages  = 2
	slackMessages  = 2.0 // added to both sides of a ratio, to hold back rare tokens

	// A word that the model lacks counts toward "unsure", and a Chinese character most.
	wordBonus, characterBonus = 0.05, 0.35
)

// feature is a term that a "modern" model may know.
type feature struct {
	term  int32
	ratio float64 // ln(its share of spam / its share of ham)
}

// modern gives each token the log-odds with which its passages judge the examples
// best. A trial with every token shows which are worth keeping.
func (t *tally) modern(allowed func(*counting.Term) bool, progress Progress) (*spam.Model, error) {
	features := t.features(allowed)
	if len(features) > vocabularySize {
		features = t.mostUseful(features, t.tuner(features).run(steps/2, "choosing tokens", progress))
	}
	logOdds := t.tuner(features).run(steps, "tuning", progress)

	words, known := make([]spam.Word, len(features)), make([]int32, len(features))
	for i, f := range features {
		term := &t.Terms[f.term]
		words[i], known[i] = t.Word(term, term.Messages), f.term
		words[i].P = spam.Probability(float64(logOdds[i]))
	}
	return spam.New(spam.Passages, words, t.Messages, t.Coverage(known))
}

// features returns every term that may be a feature, with its counted log-ratio:
//
//	ratio = ln((share of spam that holds it + slack) / (share of ham that holds it + slack))
func (t *tally) features(allowed func(*counting.Term) bool) (features []feature) {
	type mass struct{ spam, ham float64 }
	var all mass
	masses := make([]mass, len(t.Terms))
	for _, d := range t.Documents {
		add := func(m *mass) {
			if d.Spam {
				m.spam += d.Weight
			} else {
				m.ham += d.Weight
			}
		}
		add(&all)
		for _, id := range d.Terms {
			add(&masses[id])
		}
	}
	for id, m := range masses {
		if term := &t.Terms[id]; t.Recurs(term, leastMessages) && allowed(term) {
			slack := slackMessages * (m.spam + m.ham) / float64(term.Messages.Total()) / (all.spam + all.ham)
			features = append(features, feature{int32(id), math.Log((m.spam/all.spam + slack) / (m.ham/all.ham + slack))})
		}
	}
	return features
}

// mostUseful keeps the features that are both strong and common. A word is worth
// something even if it is neutral, since it shows that the model can read a text.
//
//	worth = (|log-odds| + bonus) × √messages
func (t *tally) mostUseful(features []feature, logOdds []float32) []feature {
	worth := make([]float64, len(t.Terms))
	for i, f := range features {
		term, strength := &t.Terms[f.term], math.Abs(float64(logOdds[i]))
		if r, _ := utf8.DecodeRune(t.Spelling(term)); term.Kind == token.Word && unicode.Is(unicode.Han, r) {
			strength += characterBonus
		} else if term.Kind == token.Word {
			strength += wordBonus
		}
		worth[f.term] = strength * math.Sqrt(float64(term.Messages.Total()))
	}
	slices.SortStableFunc(features, func(a, b feature) int { return cmp.Compare(worth[b.term], worth[a.term]) })
	return features[:vocabularySize]
}
