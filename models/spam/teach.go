package spam

import (
	"iter"

	"bayeslab/models/email"
	"bayeslab/models/spam/token"
)

// Count is a number of messages of each kind.
type Count struct{ Spam, Ham uint32 }

// Total returns the number of both kinds together.
func (c Count) Total() int { return int(c.Spam) + int(c.Ham) }

// Experience is what a person has taught. It acts in two ways: a Precedent decides
// a taught message and its copies (precedent.go), and lessons of both kinds move
// the tokens that separate them (shift.go).
type Experience interface {
	// Messages returns how many messages were taught.
	Messages() Count
	// Count returns how many of them hold a token.
	Count(Key) Count
	Precedent(*email.Message) Precedent
}

// Taught returns m with e added to what it knows. It copies nothing, and follows
// e as that changes.
func (m *Model) Taught(e Experience) *Model {
	taught := *m
	taught.experience = e
	return &taught
}

// tokens yields the tokens that m weighs. Lessons are counted in modern tokens,
// so a taught "graham" also reads those of them that the lessons have moved.
func (m *Model) tokens(msg *email.Message) iter.Seq[*token.Token] {
	scales := m.weigher()
	if m.kind != GrahamWords || scales.lessons == nil {
		return m.tokenizer()(msg)
	}
	return func(yield func(*token.Token) bool) {
		for t := range m.tokenizer()(msg) {
			if !yield(t) {
				return
			}
		}
		for t := range token.Modern(msg) {
			if m.find(t.Key) == &unknown && scales.weigh(t.Key).taught && !yield(t) {
				return
			}
		}
	}
}
