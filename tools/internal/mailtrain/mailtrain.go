// Package mailtrain builds mail models from labelled messages.
//
//	model, err := mailtrain.Train("modern", examples, nil)
//	file := model.Encode()
//
// The same examples in the same order always give the same bytes.
package mailtrain

import (
	"errors"

	"bayeslab/models/email"
	"bayeslab/models/spam"
)

// Example is a labelled message.
type Example struct {
	Message *email.Message
	Spam    bool
	Weight  float64 // how many times it counts in a "modern" model; 0 means once
}

// Progress is told how far each stage of the work has come. It may be nil.
type Progress = func(stage string, done, total int)

// ErrOneKind is returned for examples that lack spam or lack ham.
var ErrOneKind = errors.New("training needs both spam and ham with readable text: put examples of each in folders named spam and ham")

// ErrTooFewWords is returned for examples from which "graham" would learn next to nothing.
var ErrTooFewWords = errors.New("too few words recur in these messages: graham ignores a word until it has occurred five times, " +
	"counting twice in ham. Give it more mail, or train the model named modern, which can learn from a handful")

// leastGrahamWords is the vocabulary below which every verdict would be "unsure".
const leastGrahamWords = 4

// Trainer holds what may be chosen about training. The zero value is ready to use.
type Trainer struct {
	Allow    func(spelling string) bool // the tokens that a "modern" model may know; nil allows all
	Progress Progress
}

// Train builds the named kind of model, one of spam.Names, from any of the examples' tokens.
func Train(name string, examples []Example, progress Progress) (*spam.Model, error) {
	return Trainer{Progress: progress}.Train(name, examples)
}

// Train builds the named kind of model, one of spam.Names.
func (tr Trainer) Train(name string, examples []Example) (*spam.Model, error) {
	kind, err := spam.KindNamed(name)
	if err != nil {
		return nil, err
	}
	if tr.Progress == nil {
		tr.Progress = func(string, int, int) {}
	}
	t := count(examples, kind, tr.Progress)
	if t.messages.Spam == 0 || t.messages.Ham == 0 {
		return nil, ErrOneKind
	}
	if kind == spam.GrahamWords {
		return t.graham()
	}
	return t.modern(func(term *term) bool { return tr.Allow == nil || tr.Allow(string(t.spelling(term))) }, tr.Progress)
}

// graham keeps the counts as they are; the model makes probabilities of them.
func (t *tally) graham() (*spam.Model, error) {
	var words []spam.Word
	var known []int32
	for id := range t.terms {
		if term := &t.terms[id]; spam.GrahamKnows(term.occurrences) && t.recurs(term, 5) && !looksLikePhoneNumber(t.spelling(term)) {
			words, known = append(words, t.word(term, term.occurrences)), append(known, int32(id))
		}
	}
	if len(words) < leastGrahamWords {
		return nil, ErrTooFewWords
	}
	return spam.New(spam.GrahamWords, words, t.messages, t.coverage(known))
}

// looksLikePhoneNumber picks out tokens such as "1-800-555-0100", which the rules
// of 2002 keep whole and a published model must not hold.
func looksLikePhoneNumber(spelling []byte) bool {
	digits := 0
	for _, c := range spelling {
		if '0' <= c && c <= '9' {
			digits++
		}
	}
	return digits >= 7
}
