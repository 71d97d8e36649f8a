package spam

import (
	"slices"

	"bayeslab/models/email"
	"bayeslab/models/spam/token"
)

// reading is one pass of a model over a message, and what it notices on the way.
type reading struct {
	model  *Model
	msg    *email.Message
	scales weigher
	struck strikes

	comprehension comprehension
	disguised     []string
}

func (m *Model) read(msg *email.Message, struck []Strike) *reading {
	return &reading{model: m, msg: m.kind.Reads(msg), scales: m.weigher(), struck: strikesOf(m.kind, struck)}
}

func (r *reading) candidates() candidates {
	if r.model.kind == Passages {
		return r.passages
	}
	return r.words
}

// weigh returns what the model makes of the next token.
func (r *reading) weigh(t *token.Token) opinion {
	o := r.scales.weigh(t.Key)
	if size := Wording(t); size > 0 {
		r.comprehension.add(r.msg, t, size, o, r.model.messages)
	}
	if t.Disguised && t.Place != token.InHidden {
		r.noteDisguise(t.Written(r.msg))
	}
	return o
}

func (r *reading) noteDisguise(word string) {
	if len(r.disguised) < MaxDisguised && !slices.Contains(r.disguised, word) {
		r.disguised = append(r.disguised, word)
	}
}

// words offers each token as a clue, as Graham does.
func (r *reading) words(yield func(float64, func() Clue) bool) {
	var t *token.Token
	var o opinion
	describe := func() Clue {
		return Clue{Token: string(t.Text), P: r.model.p(o), Known: o.known, Taught: o.taught, Hidden: t.Place == token.InHidden}
	}
	for t = range r.model.tokens(r.msg) {
		o = r.weigh(t)
		speaks := (o.known || t.Kind.VotesUnseen()) && mayVote(t.Place, o.logOdds)
		if speaks && !r.struck.words[t.Key] && !yield(o.logOdds, describe) {
			return
		}
	}
}

// mayVote lets hidden text only accuse: it is where spam keeps its innocent words.
func mayVote(place token.Place, logOdds float64) bool { return place != token.InHidden || logOdds > 0 }
