package digit

import (
	"math"

	"bayeslab/models/ink"
)

// NoAnswer is what Answer returns when every digit has probability 0.
const NoAnswer = Digits

// Answer returns the digit that Classify would name, for a counted model without
// lessons, from features that are already measured. It keeps no evidence, and so
// suits testing many settings on the same images.
func (m *Model) Answer(measured *Measured) int {
	if m.settings.Levels < ink.Levels {
		merged := *measured
		m.settings.merge(&merged)
		measured = &merged
	}
	var scores [Digits]float64
	m.scorer.scoreAll(measured[:m.scorer.features], scores[:])
	best := 0
	for digit, score := range &scores {
		if score > scores[best] {
			best = digit
		}
	}
	if m.scorer.rulesOut(scores[best]) {
		return NoAnswer
	}
	return m.settleTie(measured[:m.scorer.features], &scores, best)
}

// settleTie returns a counted model's best digit. Each of a score's terms is rounded to
// a tick, so digits that are within that rounding of the best are scored again without it.
func (m *Model) settleTie(levels []uint8, scores *[Digits]float64, best int) int {
	winner, highest := best, math.NaN()
	for digit, score := range scores {
		if digit == best || score < scores[best]-ink.Cells*tick {
			continue
		}
		if math.IsNaN(highest) {
			highest = m.exactScore(best, levels)
		}
		if exact := m.exactScore(digit, levels); exact > highest {
			winner, highest = digit, exact
		}
	}
	return winner
}

func (m *Model) exactScore(digit int, levels []uint8) float64 {
	score := m.Prior(digit).Log()
	for feature, level := range levels {
		score += m.Likelihoods(digit, feature)[level].Log()
	}
	return score
}
