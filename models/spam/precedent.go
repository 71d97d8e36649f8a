package spam

import (
	"slices"

	"bayeslab/models/email"
	"bayeslab/models/say"
)

// Precedent is the lesson about a message itself, or about one of which it is a copy.
type Precedent struct {
	Label  Label // Unsure if there is none
	IsSame bool

	Added      string // the longest run of text that only the copy has
	HasNewSite bool   // the copy links to a site that the taught message did not
}

// precedent returns the lesson that decides msg, if there is one and it is not struck.
func (m *Model) precedent(msg *email.Message, struck []Strike) (p Precedent, found bool) {
	if m.experience == nil {
		return p, false
	}
	p = m.experience.Precedent(msg)
	if p.Label == Unsure || slices.Contains(struck, Strike{Text: p.wording()}) {
		return p, false
	}
	// A thief can copy a good message too, but must change its link or add a request.
	if p.Label == Ham && !p.IsSame && (p.HasNewSite || m.isSpam(p.Added)) {
		return p, false
	}
	return p, true
}

// isSpam judges text by its wording alone.
func (m *Model) isSpam(text string) bool {
	r := m.read(&email.Message{Text: text}, nil)
	v := decide(r.candidates(), m.rules)
	return v.Label == Spam && r.doubt(&v) == ""
}

func (p Precedent) wording() string {
	if p.IsSame {
		return say.Text(say.Key("lessons:clue.same." + p.Label.String()))
	}
	return say.Text(say.Key("lessons:clue.copy." + p.Label.String()))
}

// The odds at which a precedent leaves a verdict, as log-odds.
const (
	sureOfSame = 6.91 // 1,000 to 1
	sureOfCopy = 4.6  // 99 to 1
	// strongestLesson is about the most that a probability can still tell from 1.
	strongestLesson = 25
)

// overrule returns the lesson as a clue, followed by the others. It is as strong as
// it must be to outweigh them:
//
//	log-odds = sure + how far the others lean against it
//
// If they lean further than any clue can make up, the weakest of them make way.
func (p Precedent) overrule(others []Clue) candidates {
	sign, sure := 1.0, sureOfCopy
	if p.Label == Ham {
		sign = -1
	}
	if p.IsSame {
		sure = sureOfSame
	}
	against, kept := 0.0, 0
	for i, sum := 0, 0.0; i < min(len(others), MaxClues-1); i++ {
		if sum -= sign * LogOdds(others[i].P); sure+sum <= strongestLesson {
			against, kept = max(0, sum), i+1
		}
	}
	lesson := Clue{Token: p.wording(), P: Probability(sign * (sure + against)), Known: true, Taught: true, Lesson: true}
	return func(yield func(float64, func() Clue) bool) {
		for _, clue := range slices.Insert(slices.Clone(others[:kept]), 0, lesson) {
			if !yield(LogOdds(clue.P), func() Clue { return clue }) {
				return
			}
		}
	}
}
