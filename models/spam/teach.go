package spam

import (
	"iter"
	"math"

	"bayeslab/models/email"
	"bayeslab/models/spam/token"
)

// Count is a number of messages of each kind.
type Count struct{ Spam, Ham uint32 }

// Total returns the number of both kinds together.
func (c Count) Total() int { return int(c.Spam) + int(c.Ham) }

// Experience is what a person has taught. A lesson adds one to Messages, and to
// the Count of each of its message's Keys.
type Experience interface {
	Count(Key) Count
	Messages() Count
	Precedent(*email.Message) Precedent
}

// Precedent is the lesson about a message itself, or about one of which it is a copy.
type Precedent struct {
	Label  Label // Unsure if there is none
	IsSame bool
	Share  float64 // of the wording that the two have in common

	Added      string // the longest run of text that only the copy has
	HasNewSite bool   // the copy links to a site that the taught message did not
}

// PlentyOfLessons is about how many lessons of each kind it takes for words to move freely.
const PlentyOfLessons = 20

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
	if m.experience == nil || m.kind != GrahamWords {
		return m.kind.Tokenizer()(msg)
	}
	return func(yield func(*token.Token) bool) {
		for t := range m.kind.Tokenizer()(msg) {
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

// taughtAs returns the label under which this very message was taught, or Unsure.
func (m *Model) taughtAs(msg *email.Message) Label {
	if m.experience == nil {
		return Unsure
	}
	if p := m.experience.Precedent(msg); p.IsSame {
		return p.Label
	}
	return Unsure
}

// insistence is added to the log-odds of a taught message's tokens if they would
// otherwise contradict the lesson, as one lesson among thousands may.
var insistence = [...]float64{Ham: -6, Spam: 6}

// These were chosen on held-out training mail.
const (
	priorMessages = 1000 // how many lessons of each kind the model's own training is worth
	lessonGain    = 1.3
)

// lessonShift returns how far the lessons move a token's log-odds. In each kind of
// mail, the token's rate in training is the prior for its rate in the owner's:
//
//	after = (lessons that hold it + priorMessages × before) / (lessons + priorMessages)
//	shift = ln((after + slack) / (before + slack)) in spam, less the same in ham
//
// So a token that is as common as it was in training stays put, and a rare one moves at once.
func (m *Model) lessonShift(trained, taught, lessons Count) float64 {
	spams, hams := float64(lessons.Spam), float64(lessons.Ham)

	// A lone lesson is taken at its word. Among many, chance alone puts a rare token in one.
	all := spams + hams
	slack := (0.8*all/(all+5) + math.Sqrt(all)/100) / (all + priorMessages)
	rise := func(trained, messages, taught uint32, lessons float64) float64 {
		before := min(1, float64(trained)/float64(messages))
		after := (float64(taught) + priorMessages*before) / (lessons + priorMessages)
		return (after + slack) / (before + slack)
	}
	shift := math.Log(rise(trained.Spam, m.messages.Spam, taught.Spam, spams) / rise(trained.Ham, m.messages.Ham, taught.Ham, hams))
	return lessonGain * math.Copysign(max(0, math.Abs(shift)-discount(spams, hams)), shift)
}

// discount is how much of a shift is put down to the choice of lessons. Lessons of
// one kind cannot tell what marks that kind from what marks all of the owner's mail,
// such as a mailing list's footer, and neither can a handful of both.
func discount(spams, hams float64) float64 {
	most, fewest, handfuls := max(spams, hams), min(spams, hams), (spams+hams)/15
	oneSided := max(0, most-4*fewest) / (most + 50)
	handful := handfuls / (1 + handfuls*handfuls) // greatest at fifteen lessons
	return 2.5 * (oneSided + handful)
}
