package digit

import (
	"errors"
	"math"
	"sync"

	"bayeslab/models/ink"
)

// FromCounts builds the model called name, "pixels" or "binary", and keeps counts.
func FromCounts(name string, counts *Counts) (*Model, error) {
	k, err := kindNamed(name)
	if err != nil {
		return nil, err
	}
	if k == strokes {
		return nil, errors.New("the strokes model is made from styles, not from counts")
	}
	return counts.Model(k.settings())
}

// Model turns the counts into probabilities. It keeps them, so they must not change afterwards.
func (c *Counts) Model(settings Settings) (*Model, error) {
	if err := settings.Check(); err != nil {
		return nil, err
	}
	m := &Model{kind: custom, measures: c.Measures, settings: settings, scale: 1, counts: c}
	for _, k := range []kind{pixels, binary} {
		if c.Measures == (Measures{}) && settings == k.settings() {
			m.kind = k
		}
	}
	m.borrowed = sync.OnceValue(m.shippedCritic)
	for class := range m.first {
		m.first[class] = min(class, Digits)
	}
	prior := make([]float64, Digits)
	var unseen [Digits]float64 // ln P of a count of 0, which many counts are
	for digit := range prior {
		unseen[digit] = Estimate{0, c.Images(digit), settings.Smoothing, settings.Levels}.Log()
		prior[digit] = max(m.Prior(digit).Log(), LogZero)
	}
	logs := make([]float64, settings.Levels)
	m.scorer = newScorerWithZeros(prior, c.Features(), func(digit, feature int) []float64 {
		likelihoods := m.Likelihoods(digit, feature)
		for level := range logs {
			if logs[level] = unseen[digit]; likelihoods[level].Count > 0 {
				logs[level] = likelihoods[level].Log()
			}
		}
		return logs
	})
	return m, nil
}

// Estimate is a probability that comes from counting, with additive smoothing:
//
//	P = (Count + Smoothing) / (Total + Smoothing × Outcomes)
type Estimate struct {
	Count, Total int
	Smoothing    float64
	Outcomes     int
}

// P returns the probability. It is 0 for what was never seen, unless there is smoothing.
func (e Estimate) P() float64 {
	if e.Count == 0 && e.Smoothing == 0 {
		return 0
	}
	return (float64(e.Count) + e.Smoothing) / (float64(e.Total) + e.Smoothing*float64(e.Outcomes))
}

// Log returns ln P.
func (e Estimate) Log() float64 { return math.Log(e.P()) }

// Prior returns a counted model's P(digit): the digit's share of all the images.
func (m *Model) Prior(digit int) Estimate {
	if m.settings.EqualPriors {
		return Estimate{Count: 1, Total: Digits, Outcomes: Digits}
	}
	return Estimate{m.counts.Images(digit), m.counts.Total(), m.settings.Smoothing, Digits}
}

// Likelihoods returns a counted model's P(feature has level | digit), for each of
// its levels: the share of that digit's images in which the feature had it.
func (m *Model) Likelihoods(digit, feature int) (byLevel [ink.Levels]Estimate) {
	s := m.settings
	for level := range s.Levels {
		byLevel[level] = Estimate{0, m.counts.Images(digit), s.Smoothing, s.Levels}
	}
	for level, n := range m.counts.Count(digit, feature) {
		byLevel[level*s.Levels/ink.Levels].Count += int(n)
	}
	return byLevel
}

// Counted returns how the model was made. It reports false for the strokes model, which is not counted.
func (m *Model) Counted() (*Counts, Settings, bool) { return m.counts, m.settings, m.counts != nil }

// MeanLevel returns a counted feature's mean level in the images of digit, on the scale from 0 to 7.
func (m *Model) MeanLevel(digit, feature int) float64 {
	sum := 0
	for level, n := range m.counts.Count(digit, feature) {
		sum += m.settings.grey(level*m.settings.Levels/ink.Levels) * int(n)
	}
	return float64(sum) / float64(max(1, m.counts.Images(digit)))
}

// meanImage returns the mean of a digit's images, as a counted model sees them.
func (m *Model) meanImage(digit int) (g ink.Grid) {
	for cell := range g {
		mean := float64(m.counts.grey[digit][cell]) / float64(max(1, m.counts.Images(digit)))
		if !m.measures.Edges {
			mean = m.MeanLevel(digit, cell)
		}
		g[cell] = uint8(mean + 0.5)
	}
	return g
}
