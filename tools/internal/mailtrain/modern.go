package mailtrain

import (
	"math/rand/v2"
	"unicode/utf8"

	"bayeslab/models/spam"
	"bayeslab/models/spam/token"
)

// modern estimates each token's probability from counts, then refines it.
func (t *tally) modern(allowed func(*term) bool, progress Progress) (*spam.Model, error) {
	candidates, all := t.candidates(allowed)
	features := t.vocabulary(candidates, all, progress)
	logOdds := t.refiner(features, all).run("refining", progress)

	words, known := make([]spam.Word, len(features)), make([]int32, len(features))
	for i, f := range features {
		term := &t.terms[f.term]
		words[i], known[i] = t.word(term, term.messages), f.term
		words[i].P = spam.Probability(logOdds[i+1])
	}
	return spam.New("modern", words, t.messages, t.coverage(known))
}

// refiner turns the documents into lessons over the features.
func (t *tally) refiner(features []feature, all mass) *refiner {
	r := &refiner{random: rand.NewPCG(1, 2), logOdds: []float64{unknownWord: spam.LogOdds(spam.UnknownP)}}
	numbers := make([]int32, len(t.terms))
	for i, f := range features {
		numbers[f.term] = int32(i + 1)
		r.logOdds = append(r.logOdds, f.estimate(f.mass, all))
		if term := &t.terms[f.term]; term.kind == token.Word && t.spelling(term)[0] < utf8.RuneSelf {
			r.dictionary = append(r.dictionary, int32(i+1))
		}
	}
	for i := range t.documents {
		d := &t.documents[i]
		l := lesson{spam: d.spam, uses: make([]use, 0, len(d.terms))}
		for _, id := range d.terms {
			if number := numbers[id]; number != unknownWord {
				f := &features[number-1]
				l.uses = append(l.uses, use{number, float32(f.estimate(f.mass.plus(d, -1), all) - r.logOdds[number])})
			} else if t.terms[id].kind.VotesUnseen() {
				l.uses = append(l.uses, use{})
			}
		}
		for range d.weight {
			r.lessons = append(r.lessons, l)
		}
	}
	return r
}
