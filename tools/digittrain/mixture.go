package digittrain

import (
	"math"
	"slices"

	"bayeslab/models/digit"
	"bayeslab/models/ink"
	"bayeslab/tools/digitdata"
)

type vector = [digit.FeatureCount]float32

// style is a digit.Style while it is being learned.
type style struct {
	class    int
	logPrior float64
	logOdds  vector
	expected vector  // each feature's mean level, 7p
	empty    float64 // the score when every level is 0
	momentum vector  // Adam's running mean of the gradient,
	energy   vector  // and of its square
	start    vector
}

// mixture is the strokes model while it is being learned.
type mixture struct {
	all       []style
	byFeature [digit.FeatureCount][]float32 // logOdds again, laid out for scoring
	blame     [batchSize][]float32
	steps     int
}

func newMixture(styles []style) *mixture {
	m := &mixture{all: styles}
	for f := range m.byFeature {
		m.byFeature[f] = make([]float32, len(styles))
	}
	for i := range m.blame {
		m.blame[i] = make([]float32, len(styles))
	}
	for i := range styles {
		styles[i].start = styles[i].logOdds
		styles[i].refresh()
	}
	m.layOut()
	return m
}

// refresh derives the rest of a style from its log-odds, so that its likelihoods always sum to 1.
func (s *style) refresh() {
	s.empty = s.logPrior
	for group := range slices.Chunk(indexes[:], digit.Directions) {
		product := 1.0 // one logarithm serves the group
		for _, f := range group {
			miss := 1 / (1 + math.Exp(float64(s.logOdds[f])))
			s.expected[f], product = float32(7*(1-miss)), product*miss
		}
		s.empty += 7 * math.Log(product)
	}
}

var indexes = func() (a [digit.FeatureCount]int) {
	for i := range a {
		a[i] = i
	}
	return
}()

func (m *mixture) layOut() {
	for i := range m.all {
		for f, odds := range &m.all[i].logOdds {
			m.byFeature[f][i] = odds
		}
	}
}

// score writes each style's score, less the binomial coefficients, which all share:
//
//	score = ln P(style) + Σ 7 ln(1−p) + Σ level × logOdds
func (m *mixture) score(x *digit.Features, scores []float32) {
	for i := range scores {
		scores[i] = float32(m.all[i].empty)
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

// learn takes one step up the conditional likelihood, Σ ln P(class | features).
func (m *mixture) learn(batch []sample, rate float64) {
	digitdata.Each(len(batch), func(n int) { m.assign(&batch[n], m.blame[n]) })
	m.steps++
	decay := float32(K("decay", 0) * rate)
	digitdata.Each(len(m.all), func(i int) {
		// gradient = Σ blame × (level − expected level)
		var gradient vector
		var total float32
		for n := range batch {
			if blame := m.blame[n][i]; blame > 1e-3 || blame < -1e-3 {
				total += blame
				for f, level := range &batch[n].levels {
					gradient[f] += blame * float32(level)
				}
			}
		}
		s := &m.all[i]
		for f := range gradient {
			gradient[f] -= total * s.expected[f]
			s.logOdds[f] -= decay * (s.logOdds[f] - s.start[f])
		}
		s.descend(&gradient, rate*math.Sqrt(1-math.Pow(0.99, float64(m.steps))))
	})
	m.layOut()
}

// assign writes each style's blame for a sample:
//
//	P(style | features) − P(style | features and the true class)
//
// The true class is handicapped by a margin, so that it learns to win clearly.
func (m *mixture) assign(x *sample, blame []float32) {
	m.score(&x.levels, blame)
	best, scale, handicap := slices.Max(blame), K("scale", 0.05), math.Exp(-K("margin", 2))
	var own, others float64
	for i, score := range blame {
		odds := math.Exp(max(-80, scale*float64(score-best)))
		if blame[i] = float32(odds); m.all[i].class == x.class {
			own += odds
		} else {
			others += odds
		}
	}
	total := handicap*own + others
	trust := own / (own + K("noise", 0)*others)
	for i := range blame {
		if m.all[i].class == x.class {
			blame[i] = float32(float64(blame[i]) * (handicap/total - 1/own) * trust)
		} else {
			blame[i] *= float32(trust / total)
		}
	}
}

// descend is one step of Adam.
func (s *style) descend(gradient *vector, rate float64) {
	const limit = digit.MaxLogOdds * digit.OddsStep
	eps := float32(K("eps", 0.01))
	for f, g := range gradient {
		s.momentum[f] += 0.1 * (g - s.momentum[f])
		s.energy[f] += 0.01 * (g*g - s.energy[f])
		step := float32(rate) * s.momentum[f] / (float32(math.Sqrt(float64(s.energy[f]))) + eps)
		s.logOdds[f] = max(-limit, min(limit, s.logOdds[f]-step))
	}
	s.refresh()
}

// styles rounds the mixture for shipping, and paints each style's portrait from
// the sources that fit it best.
func (m *mixture) styles(sources []source) []digit.Style {
	best := make([]int, len(sources))
	digitdata.Each(len(sources), func(n int) {
		var x sample
		x.observe(sources[n].class, sources[n].grid)
		scores := make([]float32, len(m.all))
		m.score(&x.levels, scores)
		for i := range scores {
			if m.all[i].class != x.class {
				scores[i] = -math.MaxFloat32
			}
		}
		best[n] = slices.Index(scores, slices.Max(scores))
	})
	styles := make([]digit.Style, len(m.all))
	digitdata.Each(len(styles), func(i int) {
		s := &styles[i]
		s.Class, s.LogPrior = m.all[i].class, float32(min(0, m.all[i].logPrior))
		for f, odds := range &m.all[i].logOdds {
			s.LogOdds[f] = int8(math.Round(float64(odds) / digit.OddsStep))
		}
		var sums [ink.Cells]int
		members := 0
		for n := range sources {
			if best[n] == i && s.Class < digit.Digits {
				members++
				digit.Straighten(sources[n].grid, &s.Portrait)
				for cell, level := range &s.Portrait {
					sums[cell] += int(level)
				}
			}
		}
		for cell, sum := range &sums {
			s.Portrait[cell] = uint8((sum + members/2) / max(1, members))
		}
	})
	return styles
}
