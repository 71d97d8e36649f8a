package counting

import (
	"bayeslab/models/say"
	"bayeslab/models/spam"
)

// ErrOneKind is returned for examples that lack spam or lack ham.
var ErrOneKind = say.Error("rules:one-kind")

// ErrTooFewWords is returned for examples from which a model of words would learn next to nothing.
var ErrTooFewWords = say.Error("rules:few-words")

// leastWords is the vocabulary below which every verdict would be "unsure".
const leastWords = 4

// Check returns ErrOneKind unless both kinds were counted.
func (t *Tally) Check() error {
	if t.Messages.Spam == 0 || t.Messages.Ham == 0 {
		return ErrOneKind
	}
	return nil
}

// Model returns the filter that a tally of Words gives under rules. It keeps the
// counts as they are; the model makes probabilities of them.
func (t *Tally) Model(rules spam.Rules) (*spam.Model, error) {
	if err := t.Check(); err != nil {
		return nil, err
	}
	var words []spam.Word
	var known []int32
	for id := range t.Terms {
		if term := &t.Terms[id]; rules.Knows(term.Occurrences) && t.Recurs(term, rules.LeastCount) && !looksLikePhoneNumber(t.Spelling(term)) {
			words, known = append(words, t.Word(term, term.Occurrences)), append(known, int32(id))
		}
	}
	if len(words) < leastWords {
		return nil, ErrTooFewWords
	}
	return rules.New(words, t.Messages, t.Coverage(known))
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
