package spam

import (
	"fmt"
	"strings"

	"bayeslab/models/email"
)

// Names lists the models that can be shipped or trained, the default first.
var Names = []string{"modern", "graham"}

// Kind says what a model takes for a clue. Model files store these numbers.
type Kind uint8

// The kinds of model.
const (
	TunedWords  Kind = iota // words and pairs, with tuned probabilities: "modern" in a file of version 1
	GrahamWords             // words, by the rules of 2002: "graham"
	Passages                // passages, scored by their words and pairs: "modern"
)

// KindNamed returns the kind of model that training under one of Names gives.
func KindNamed(name string) (Kind, error) {
	switch name {
	case "modern":
		return Passages, nil
	case "graham":
		return GrahamWords, nil
	}
	return 0, fmt.Errorf("there is no mail model %q: choose %s", name, strings.Join(Names, " or "))
}

func (k Kind) name() string {
	if k == GrahamWords {
		return "graham"
	}
	return "modern"
}

// Reads returns the part of msg that this kind of model weighs. Passages leave out
// what a gateway or a list added, which is the same on good mail and bad.
func (k Kind) Reads(msg *email.Message) *email.Message {
	if k == Passages {
		return msg.Own()
	}
	return msg
}
