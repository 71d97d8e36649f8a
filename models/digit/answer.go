package digit

import "bayeslab/models/ink"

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
	return best
}
