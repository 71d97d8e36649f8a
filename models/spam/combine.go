package spam

import (
	"cmp"
	"math"
)

// The constants of Paul Graham's "A Plan for Spam".
const (
	MaxClues  = 15  // how many tokens decide
	UnknownP  = 0.4 // the probability of a word never seen
	Threshold = 0.9 // a message is spam above it
)

// Combine returns the probability that a message is spam, given that of each clue:
//
//	P = Πp / (Πp + Π(1−p))
//
// The products would underflow, so it adds log-odds, which is the same thing.
func Combine(ps []float64) float64 {
	sum := 0.0
	for _, p := range ps {
		sum += LogOdds(p)
	}
	return Probability(sum)
}

// LogOdds returns ln(p / (1−p)). It stays finite at 0 and 1, so that two opposite
// certainties cancel instead of giving NaN.
func LogOdds(p float64) float64 {
	const least = 0x1p-53
	return math.Log(max(p, least) / max(1-p, least))
}

// Probability is the inverse of LogOdds.
func Probability(logOdds float64) float64 { return 1 / (1 + math.Exp(-logOdds)) }

// Shortlist keeps the items whose probability is farthest from 0.5, which is to
// say whose log-odds are largest, the first seen winning ties. The zero value is empty.
type Shortlist[Item any] struct {
	Size    int  // how many it keeps; 0 means MaxClues
	Highest bool // it keeps those of the highest probability instead

	items     []Item
	strengths []float64
}

func (s *Shortlist[Item]) strength(logOdds float64) float64 {
	if s.Highest {
		return logOdds
	}
	return math.Abs(logOdds)
}

// Admits reports whether an item with these log-odds would make the list.
func (s *Shortlist[Item]) Admits(logOdds float64) bool {
	n := len(s.strengths)
	return n == 0 || n < cap(s.strengths) || s.strength(logOdds) > s.strengths[n-1]
}

// Add inserts an item that the list Admits, and drops the weakest if it is full.
func (s *Shortlist[Item]) Add(item Item, logOdds float64) {
	if size := cmp.Or(s.Size, MaxClues); s.items == nil {
		s.items, s.strengths = make([]Item, 0, size), make([]float64, 0, size)
	}
	at, strength := min(len(s.items), cap(s.items)-1), s.strength(logOdds)
	s.items, s.strengths = s.items[:at+1], s.strengths[:at+1]
	for ; at > 0 && s.strengths[at-1] < strength; at-- {
		s.items[at], s.strengths[at] = s.items[at-1], s.strengths[at-1]
	}
	s.items[at], s.strengths[at] = item, strength
}

// Items returns the list, the most telling first.
func (s *Shortlist[Item]) Items() []Item { return s.items }
