package digit

// scorer is the one naive Bayes scorer, which every model uses.
type scorer struct {
	prior      []float64 // ln P(style), for each style
	fixedPoint           // ln P(level | style), for each style, feature and level
	zeros      *scorer   // nil unless some probability is 0: see zeros.go
}

// score returns ln P(style and features), where x holds each feature's level.
// A style is one way to write a digit. "Naive" means that the features count as
// independent, so their probabilities multiply and their logarithms add:
//
//	score(style) = ln P(style) + Σ ln P(feature f has level x[f] | style)
//	                             f
//
// scoreAll, in fixedpoint.go, gives the same sums for all the styles at once.
func (s *scorer) score(style int, x []uint8) float64 {
	score := s.prior[style]
	for f, level := range x {
		score += s.logLikelihood(style, f, level)
	}
	return score
}
