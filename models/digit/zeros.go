package digit

import "math"

// LogZero stands for ln 0 in a score. Without smoothing, a level that a digit never
// had in training has probability 0, and rules that digit out. True infinities would
// leave nothing to compare or explain, so each such level costs more than all the
// others together can: 784 × ln 2³² is 17,400.
const LogZero = -20000.0

// newScorerWithZeros is newScorer for logarithms that may be −Inf. Those are too
// large for fixedPoint, so a second table counts them, as −1 each.
func newScorerWithZeros(prior []float64, features int, logP func(style, feature int) []float64) *scorer {
	hasZeros := false
	s := newScorer(prior, features, func(style, feature int) []float64 {
		logs := logP(style, feature)
		for level, log := range logs {
			if math.IsInf(log, -1) {
				logs[level], hasZeros = 0, true
			}
		}
		return logs
	})
	if hasZeros {
		s.zeros = newScorer(make([]float64, len(prior)), features, func(style, feature int) []float64 {
			logs := logP(style, feature)
			for level, log := range logs {
				if logs[level] = 0; math.IsInf(log, -1) {
					logs[level] = -1
				}
			}
			return logs
		})
	}
	return s
}

// logLikelihood returns ln P(feature has level | style).
func (s *scorer) logLikelihood(style, feature int, level uint8) float64 {
	if s.zeros != nil && s.zeros.logLikelihood(style, feature, level) < 0 {
		return LogZero
	}
	return s.fixedPoint.logLikelihood(style, feature, level)
}

// scoreAll writes what score returns for each style.
func (s *scorer) scoreAll(x []uint8, scores []float64) {
	s.fixedPoint.scoreAll(x, scores)
	if s.zeros == nil {
		return
	}
	var zeros [Digits]float64
	s.zeros.fixedPoint.scoreAll(x, zeros[:])
	for style, negatedCount := range zeros {
		scores[style] -= negatedCount * LogZero
	}
}

// rulesOut reports whether a score is that of a probability of 0.
func (s *scorer) rulesOut(score float64) bool { return s.zeros != nil && score <= LogZero }
