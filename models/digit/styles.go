package digit

import (
	"errors"
	"math"

	"bayeslab/models/ink"
)

// OddsStep is the unit of Style.LogOdds.
const OddsStep = 0.5

// Style is one way of writing a digit, in the strokes model. Each feature's
// level is binomial, which takes one number where a free table would take seven:
//
//	P(level v | style) = C(7, v) p^v (1−p)^(7−v)        ln(p / (1−p)) = LogOdds × OddsStep
type Style struct {
	Class    int
	LogPrior float32
	LogOdds  [FeatureCount]int8
	Portrait ink.Grid
}

// MaxLogOdds bounds Style.LogOdds on both sides.
const MaxLogOdds = 24

// FromStyles builds a strokes model, and keeps styles. They must be in the order
// of their classes, with at least one for each digit. Scores are multiplied by
// scale before they become probabilities.
func FromStyles(styles []Style, scale float32) (*Model, error) {
	m := &Model{kind: strokes, measures: Measures{Straighten: true, Edges: true}, settings: Settings{Levels: ink.Levels}, scale: float64(scale), styles: styles}
	sound := len(styles) <= maxStyles && scale >= 1e-3 && scale <= 1e3
	prior := make([]float64, len(styles))
	for i := range styles {
		s := &styles[i]
		sound = sound && s.sound() && (i == 0 || styles[i-1].Class <= s.Class)
		prior[i] = float64(s.LogPrior)
		for class := s.Class + 1; sound && class <= Classes; class++ {
			m.first[class] = i + 1
		}
	}
	for digit := range Digits {
		sound = sound && m.Styles(digit) > 0
	}
	if !sound {
		return nil, errors.New("its styles are missing, out of order or out of range")
	}
	var rows [2*MaxLogOdds + 1][ink.Levels]float64
	for i := range rows {
		rows[i] = logBinomial(float64(i-MaxLogOdds) * OddsStep)
	}
	m.scorer = newScorer(prior, FeatureCount, func(style, feature int) []float64 {
		return rows[int(styles[style].LogOdds[feature])+MaxLogOdds][:]
	})
	return m, nil
}

func (s *Style) sound() bool {
	for _, odds := range &s.LogOdds {
		if odds < -MaxLogOdds || odds > MaxLogOdds {
			return false
		}
	}
	return s.Class >= 0 && s.Class < Classes && s.LogPrior <= 0 && s.LogPrior > -1e6
}

// logBinomial returns ln P(level) = ln C(7, level) + level × logOdds + 7 ln(1−p).
func logBinomial(logOdds float64) (logs [ink.Levels]float64) {
	for level, ways := range [ink.Levels]float64{1, 7, 21, 35, 35, 21, 7, 1} {
		logs[level] = math.Log(ways) + float64(level)*logOdds - 7*math.Log1p(math.Exp(logOdds))
	}
	return logs
}
