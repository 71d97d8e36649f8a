package digit

import (
	"math"

	"bayeslab/models/ink"
	"bayeslab/models/say"
)

// Verdict is a model's answer, and all that is needed to explain it.
type Verdict struct {
	Blank bool // there is no ink, and nothing below is set
	Digit int  // the most probable digit
	// RuledOut says that every digit has probability 0, as it can without smoothing. Digit is then the one with the fewest zeros.
	RuledOut bool
	Sure     bool    // it looks like one digit, and like no other
	Doubt    say.Key // if not sure, why not

	Scribble, Pair float64 // the log-odds of each against a digit; -Inf if the model does not know them

	P     [Digits]float64 // each digit's probability, given that it is a digit
	Score [Digits]float64 // ln P(digit and features), before scaling
	Style [Digits]int     // each digit's best-fitting style
	Seen  ink.Grid        // the grid as the model sees it

	model  *Model
	levels [ink.Cells]uint8 // of the features, from the start
	taught [Digits]float64  // the part of Score that lessons added
}

// Classify names the digit in g. It does not allocate.
func (m *Model) Classify(g *ink.Grid) (v Verdict) {
	if g.Blank() {
		v.Blank = true
		return v
	}
	v.model = m
	levels := m.observe(g, &v.Seen, &v.levels)
	scores := m.classScores(levels, &v.Style)
	m.recall(levels, &scores, &v.taught)
	v.Score = [Digits]float64(scores[:])

	// Bayes' rule: P(digit | features) = exp(scale × score) / Σ exp(scale × score)
	var total float64
	total, v.Digit = logSumExp(v.Score[:], m.scale)
	if m.counts != nil && v.taught == [Digits]float64{} {
		v.Digit = m.settleTie(levels, &v.Score, v.Digit)
	}
	for digit, score := range v.Score {
		v.P[digit] = math.Exp(m.scale * (score - total))
	}
	v.Scribble, v.Pair = m.scale*(scores[Scribble]-total), m.scale*(scores[Pair]-total)
	v.RuledOut = m.scorer.rulesOut(v.Score[v.Digit])
	v.Doubt = v.doubt(g)
	v.Sure = v.Doubt == ""
	return v
}

// classScores sums each class's styles, and notes the best style of each digit.
func (m *Model) classScores(levels []uint8, best *[Digits]int) (scores [Classes]float64) {
	var styles [maxStyles]float64
	m.scorer.scoreAll(levels, styles[:])
	for class := range scores {
		own, style := styles[m.first[class]:m.first[class+1]], 0
		switch len(own) {
		case 0:
			scores[class] = math.Inf(-1)
		case 1:
			scores[class] = own[0]
		default:
			scores[class], style = logSumExp(own, m.scale)
		}
		if class < Digits {
			best[class] = style
		}
	}
	return scores
}

// RunnerUp returns the second most probable digit.
func (v *Verdict) RunnerUp() int {
	second := (v.Digit + 1) % Digits
	for digit, score := range v.Score {
		if digit != v.Digit && score > v.Score[second] {
			second = digit
		}
	}
	return second
}
