// Package mailtrain builds mail models from labelled messages.
//
//	model, err := mailtrain.Train("modern", examples, nil)
//	file := model.Encode()
//
// The same examples in the same order always give the same bytes.
package mailtrain

import (
	"cmp"

	"bayeslab/models/spam"
	"bayeslab/models/spam/counting"
)

// Example is a labelled message.
type Example = counting.Example

// Progress is told how far each stage of the work has come. It may be nil.
type Progress = counting.Progress

// tally is the counts from which a "modern" model is tuned.
type tally struct{ *counting.Tally }

// Trainer holds what may be chosen about training. The zero value is ready to use.
type Trainer struct {
	Allow    func(spelling string) bool // the tokens that a "modern" model may know; nil allows all
	Rules    spam.Rules                 // of a "graham" model; the zero value means Graham's own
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
	if kind == spam.GrahamWords {
		rules := cmp.Or(tr.Rules, spam.GrahamsRules())
		return counting.Words(examples, rules, tr.Progress).Model(rules)
	}
	t := &tally{counting.Passages(examples, tr.Progress)}
	if err := t.Check(); err != nil {
		return nil, err
	}
	return t.modern(func(term *counting.Term) bool { return tr.Allow == nil || tr.Allow(string(t.Spelling(term))) }, tr.Progress)
}
