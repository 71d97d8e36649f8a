// Package experiment trains Graham's filter on most of some labelled mail, and
// tries it on the rest, under whatever rules are asked for.
//
//	set, err := experiment.Divide(examples)
//	result, err := set.Try(rules)
//	fmt.Println(result.Score, result.Curve)
package experiment

import (
	"cmp"
	"slices"

	"bayeslab/models/email"
	"bayeslab/models/say"
	"bayeslab/models/score"
	"bayeslab/models/spam"
	"bayeslab/models/spam/counting"
	"bayeslab/models/spam/token"
)

// OneIn is how many messages of a kind there are to each that is held back.
const OneIn = 5

// ErrTooFew is returned for mail of which no part can be held back.
var ErrTooFew = say.Error("rules:few-messages", OneIn)

// Set is labelled mail, divided. It keeps its counts, so that another Try costs little.
type Set struct {
	Training, HeldBack []counting.Example
	tallies            map[bool]*counting.Tally // by Rules.Chinese, which alone changes the counts
}

// Divide holds back a fifth of each kind. It goes by a hash of the text, so the order
// of the files does not matter, and a text that came twice cannot be on both sides.
func Divide(examples []counting.Example) (*Set, error) {
	type hashed struct {
		hash token.Key
		counting.Example
	}
	kinds, seen := map[bool][]hashed{}, map[token.Key]bool{}
	for _, e := range examples {
		if hash := token.KeyOf(e.Message.Subject + "\n" + e.Message.Text); !seen[hash] && e.Message.Note == "" {
			seen[hash], kinds[e.Spam] = true, append(kinds[e.Spam], hashed{hash, e})
		}
	}
	s := &Set{tallies: map[bool]*counting.Tally{}}
	for _, kind := range [][]hashed{kinds[false], kinds[true]} {
		if len(kind) < OneIn {
			return nil, ErrTooFew
		}
		slices.SortFunc(kind, func(a, b hashed) int { return cmp.Compare(a.hash, b.hash) })
		for i, e := range kind {
			if i < len(kind)/OneIn {
				s.HeldBack = append(s.HeldBack, e.Example)
			} else {
				s.Training = append(s.Training, e.Example)
			}
		}
	}
	return s, nil
}

// Thresholds are those along a Curve. Fifteen clues seldom leave P near 0.5, so most are near an end.
var Thresholds = []float64{1e-12, 1e-9, 1e-6, 1e-4, 0.001, 0.01, 0.1, 0.5, 0.9, 0.99, 0.999, 0.9999, 0.999999, 0.999999999, 0.999999999999}

// Errors counts the two kinds of mistake.
type Errors struct{ Flagged, Missed int }

// Mistake is a message that was held back, and then misjudged.
type Mistake struct {
	Message *email.Message
	Spam    bool // what it really is
	Verdict spam.Verdict
}

// Result is how a model did on the mail that was held back.
type Result struct {
	Model    *spam.Model
	Score    score.Mail
	Curve    []Errors  // what each of Thresholds would have given
	Mistakes []Mistake // the most confident first
}

// Try trains a model under rules, and judges the mail that was held back.
func (s *Set) Try(rules spam.Rules) (*Result, error) {
	if s.tallies[rules.Chinese] == nil {
		s.tallies[rules.Chinese] = counting.Words(s.Training, rules, nil)
	}
	model, err := s.tallies[rules.Chinese].Model(rules)
	if err != nil {
		return nil, err
	}
	r := &Result{Model: model, Curve: make([]Errors, len(Thresholds))}
	lenient := model.WithThreshold(0)
	for _, e := range s.HeldBack {
		verdict := model.Judge(e.Message)
		r.Score.Add(e.Spam, verdict.Label)
		if (verdict.Label == spam.Spam) != e.Spam {
			r.Mistakes = append(r.Mistakes, Mistake{e.Message, e.Spam, verdict})
		}
		// A message that the model cannot read is "unsure" at any threshold.
		readable := verdict.Label != spam.Unsure || lenient.Judge(e.Message).Label == spam.Spam
		for i, threshold := range Thresholds {
			r.Curve[i].add(e.Spam, readable && verdict.P > threshold)
		}
	}
	slices.SortStableFunc(r.Mistakes, func(a, b Mistake) int { return cmp.Compare(b.confidence(), a.confidence()) })
	return r, nil
}

func (e *Errors) add(isSpam, calledSpam bool) {
	if calledSpam && !isSpam {
		e.Flagged++
	} else if isSpam && !calledSpam {
		e.Missed++
	}
}

// confidence is how far the clues lean the wrong way.
func (m *Mistake) confidence() float64 {
	if m.Spam {
		return -spam.LogOdds(m.Verdict.P)
	}
	return spam.LogOdds(m.Verdict.P)
}
