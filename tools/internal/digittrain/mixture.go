package digittrain

import (
	"math"
	"slices"

	"bayeslab/models/digit"
	"bayeslab/models/digitdata"
)

// mixture is the strokes model while it is being learned.
type mixture struct {
	styles    []style
	byFeature [digit.FeatureCount][]float32 // the log-odds again, laid out for scoring
	deltas    [batchSize][]float32          // by sample and style: the loss's gradient for the style's score
	steps     int
}

// newMixture anchors each style halfway between its counts and the mean of all styles.
func newMixture(styles []style) *mixture {
	m := &mixture{styles: styles}
	for f := range m.byFeature {
		m.byFeature[f] = make([]float32, len(styles))
		var sum float32
		for i := range styles {
			sum += styles[i].logOdds[f]
		}
		for i := range styles {
			styles[i].anchor[f] = (styles[i].logOdds[f] + sum/float32(len(styles))) / 2
		}
	}
	for i := range m.deltas {
		m.deltas[i] = make([]float32, len(styles))
	}
	for i := range styles {
		styles[i].refresh()
	}
	m.layOut()
	return m
}

func (m *mixture) layOut() {
	for i := range m.styles {
		for f, odds := range &m.styles[i].logOdds {
			m.byFeature[f][i] = odds
		}
	}
}

// score writes each style's score, less the binomial coefficients, which all share:
//
//	score = ln P(style) + Σ 7 ln(1−p) + Σ level × logOdds
func (m *mixture) score(x *digit.Features, scores []float32) {
	for i := range scores {
		scores[i] = float32(m.styles[i].empty)
	}
	for f := 0; f < len(x); f += 4 {
		if [4]uint8(x[f:]) == [4]uint8{} {
			continue
		}
		a, b := m.byFeature[f][:len(scores)], m.byFeature[f+1][:len(scores)]
		c, d := m.byFeature[f+2][:len(scores)], m.byFeature[f+3][:len(scores)]
		xa, xb, xc, xd := float32(x[f]), float32(x[f+1]), float32(x[f+2]), float32(x[f+3])
		for i := range scores {
			scores[i] += (xa*a[i] + xb*b[i]) + (xc*c[i] + xd*d[i])
		}
	}
}

// best returns the style of class that has the highest score.
func (m *mixture) best(class int, scores []float32) int {
	best := -1
	for i, score := range scores {
		if m.styles[i].class == class && (best < 0 || score > scores[best]) {
			best = i
		}
	}
	return best
}

// learn takes one step down the loss, −Σ ln P(class | features):
//
//	gradient for a style's log-odds = Σ delta × (level − expected level)
func (m *mixture) learn(batch []sample, rate float64) {
	const negligible = 4e-3
	digitdata.Each(len(batch), func(n int) { m.backward(&batch[n], m.deltas[n]) })
	m.steps++
	digitdata.Each(len(m.styles), func(i int) {
		var gradient vector
		var total float32
		for n := range batch {
			if delta := m.deltas[n][i]; delta > negligible || delta < -negligible {
				total += delta
				for f, level := range &batch[n].levels {
					gradient[f] += delta * float32(level)
				}
			}
		}
		for f, expected := range &m.styles[i].expected {
			gradient[f] -= total * expected
		}
		m.styles[i].descend(&gradient, rate, m.steps)
	})
	m.layOut()
}

// backward writes delta, the gradient of a sample's loss for each style's score:
//
//	delta = P(style | features) − P(style | features and the true class)
func (m *mixture) backward(x *sample, deltas []float32) {
	m.score(&x.levels, deltas)
	best := slices.Max(deltas)
	var own, others float64
	for i, score := range deltas {
		logOdds := max(-70, trainingScale*float64(score-best))
		if x.rng.Float64() < setbackChance {
			logOdds -= setback
		}
		odds := math.Exp(logOdds)
		if deltas[i] = float32(odds); m.styles[i].class == x.from.class {
			own += odds
		} else {
			others += odds
		}
	}
	x.pWrong = others / (others + own*math.Exp(-margin))
	for i, odds := range deltas {
		share := float64(odds) / others
		if m.styles[i].class == x.from.class {
			share = -float64(odds) / own
		}
		deltas[i] = float32(x.weight * x.pWrong * share)
	}
}

// rounded returns the styles as the model stores them, without portraits.
func (m *mixture) rounded() []digit.Style {
	styles := make([]digit.Style, len(m.styles))
	for i := range styles {
		styles[i].Class, styles[i].LogPrior = m.styles[i].class, float32(m.styles[i].logPrior)
		for f, odds := range &m.styles[i].logOdds {
			styles[i].LogOdds[f] = int8(math.Round(float64(odds) / digit.OddsStep))
		}
	}
	return styles
}
