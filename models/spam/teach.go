package spam

import (
	"iter"
	"math"

	"bayeslab/models/email"
	"bayeslab/models/spam/token"
)

// Count is a number of messages of each kind.
type Count struct{ Spam, Ham uint32 }

// Experience is what a person has taught. A lesson adds one to Messages, and to
// the Count of each of its message's Keys.
type Experience interface {
	Count(Key) Count
	Messages() Count
}

// Taught returns m with e added to what it knows. It copies nothing, and follows
// e as that changes.
func (m *Model) Taught(e Experience) *Model {
	taught := *m
	taught.experience = e
	return &taught
}

// tokens yields the tokens that m weighs. Lessons are counted in modern tokens,
// so a taught "graham" also reads those of them that were taught.
func (m *Model) tokens(msg *email.Message) iter.Seq[*token.Token] {
	if m.experience == nil || m.name != "graham" {
		return m.tokenizer(msg)
	}
	return func(yield func(*token.Token) bool) {
		for t := range m.tokenizer(msg) {
			if !yield(t) {
				return
			}
		}
		for t := range token.Modern(msg) {
			if m.find(t.Key) == &unknown && m.experience.Count(t.Key) != (Count{}) && !yield(t) {
				return
			}
		}
	}
}

// opinion is what a model makes of one token.
type opinion struct {
	logOdds       float64
	known, taught bool
}

func (o opinion) p() float64 {
	if !o.known {
		return UnknownP
	}
	return Probability(o.logOdds)
}

// weigher gives a model's opinions on the tokens of one message.
type weigher struct {
	*Model
	lessons Count // all that were taught
	own     Count // those that are this very message
}

func (m *Model) weigherFor(msg *email.Message) weigher {
	w := weigher{Model: m}
	if m.experience == nil {
		return w
	}
	w.lessons = m.experience.Messages()
	if msg != nil {
		if keys := Keys(nil, msg); len(keys) > 0 {
			w.own = m.experience.Count(keys[len(keys)-1])
		}
	}
	return w
}

func (w *weigher) knowsMessage() bool { return w.own != Count{} }

func (w *weigher) weigh(key Key) opinion {
	e := w.find(key)
	if w.lessons != (Count{}) {
		if taught := w.experience.Count(key); taught != (Count{}) {
			return opinion{w.posterior(e, taught), true, true}
		}
	}
	return opinion{e.logOdds, e != &unknown, false}
}

// TUNE
var PriorMessages, RareShare, Trust, Insist, Floor = 50.0, 1e-3, 0.5, 3.0, 0.0

func (w *weigher) posterior(e *entry, taught Count) float64 {
	prior := e.logOdds
	if e == &unknown {
		prior = 0
	}
	share := min(1, RareShare+float64(e.count.Spam+e.count.Ham)/float64(w.messages.Spam+w.messages.Ham))
	p := Probability(prior)
	surprise := func(seen, lessons uint32, rate float64) float64 {
		k := PriorMessages*rate + Floor
		return (float64(seen) + k) / (float64(lessons)*rate + k)
	}
	shift := Trust * math.Log(surprise(taught.Spam, w.lessons.Spam, min(1, 2*share*p))/surprise(taught.Ham, w.lessons.Ham, min(1, 2*share*(1-p))))
	return prior + shift + Insist*(float64(w.own.Spam)-float64(w.own.Ham))
}
