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
	Weight  int // how many times it counts in a "modern" model; 0 means once
}

// Progress is told how far each stage of the work has come. It may be nil.
type Progress = func(stage string, done, total int)

// ErrOneKind is returned for examples that lack spam or lack ham.
var ErrOneKind = errors.New("training needs both spam and ham with readable text: put examples of each in folders named spam and ham")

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
	tokenizer, err := spam.Tokenizer(name)
	if err != nil {
		return nil, err
	}
	if tr.Progress == nil {
		tr.Progress = func(string, int, int) {}
	}
	t := count(examples, tokenizer, tr.Progress)
	if t.messages.Spam == 0 || t.messages.Ham == 0 {
		return nil, ErrOneKind
	}
	if name == "graham" {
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
	return spam.New("graham", words, t.messages, t.coverage(known))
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
