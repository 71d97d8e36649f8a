package digittrain

import (
	"math"

	"bayeslab/models/digit"
)

type vector = [digit.FeatureCount]float32

// style is a digit.Style while it is being learned.
type style struct {
	class    int
	logPrior float64
	logOdds  vector

	expected vector  // each feature's mean level, 7p
	empty    float64 // the score when every level is 0

	anchor       vector // where the log-odds settle if the data has no opinion
	firstMoment  vector // Adam's running mean of the gradient,
	secondMoment vector // and of its square
}

// refresh derives the rest from the log-odds, so that the likelihoods always sum to 1.
func (s *style) refresh() {
	s.empty = s.logPrior
	product := 1.0 // of 1−p, so that one logarithm serves many features
	for f, odds := range &s.logOdds {
		miss := 1 / (1 + math.Exp(float64(odds)))
		s.expected[f], product = float32(7*(1-miss)), product*miss
		if f%digit.Directions == digit.Directions-1 {
			s.empty, product = s.empty+7*math.Log(product), 1
		}
	}
}

// descend takes step number t of Adam, with weight decay.
func (s *style) descend(gradient *vector, rate float64, t int) {
	const limit = digit.MaxLogOdds * digit.OddsStep
	size, pull := float32(rate*math.Sqrt(1-math.Pow(0.99, float64(t)))), float32(rate*weightDecay)
	for f, g := range gradient {
		s.firstMoment[f] += 0.1 * (g - s.firstMoment[f])
		s.secondMoment[f] += 0.01 * (g*g - s.secondMoment[f])
		step := size*s.firstMoment[f]/(float32(math.Sqrt(float64(s.secondMoment[f])))+0.01) + pull*(s.logOdds[f]-s.anchor[f])
		s.logOdds[f] = max(-limit, min(limit, s.logOdds[f]-step))
	}
	s.refresh()
}
