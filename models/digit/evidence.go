package digit

import (
	"image"
	"math"

	"bayeslab/models/ink"
)

// Evidence is what one feature says about the winner against a rival.
type Evidence struct {
	Area      image.Rectangle // cells of Verdict.Seen; two areas are the same or do not overlap
	Direction int             // 0 to 7 as in Features, or -1 for a pixel
	Level     uint8           // 0 to 7, or less in a model with fewer levels
	For       float64         // P(level | the winner's best style)
	Against   float64         // P(level | the rival's best style)
	LogRatio  float64         // ln(For / Against)
}

// Comparison takes apart the difference between two digits' scores:
//
//	Σ Evidence.LogRatio + Prior + OtherStyles + Taught = Total
//	Total × Scale = ln(P[winner] / P[rival])
type Comparison struct {
	Evidence    []Evidence
	Prior       float64 // the log ratio of the two best styles' priors
	OtherStyles float64 // what the two digits' remaining styles add
	Taught      float64 // what the visitor's lessons add
	Total       float64 // Score[winner] − Score[rival]
	Scale       float64
}

// Side is the evidence that leans one way.
type Side struct {
	Features int
	Sum      float64 // of their log ratios
}

// Sides splits the evidence by its sign. A feature that favours neither digit counts with the winner's.
func (c *Comparison) Sides() (winner, rival Side) {
	for _, e := range c.Evidence {
		side := &winner
		if e.LogRatio < 0 {
			side = &rival
		}
		side.Features++
		side.Sum += e.LogRatio
	}
	return winner, rival
}

// Against compares the winning digit with rival. A blank has nothing to compare.
func (v *Verdict) Against(rival int) Comparison {
	m := v.model
	if m == nil {
		return Comparison{}
	}
	levels := v.levels[:m.scorer.features]
	ours, theirs := m.first[v.Digit]+v.Style[v.Digit], m.first[rival]+v.Style[rival]
	otherStyles := func(digit int) float64 {
		scores := make([]float64, m.Styles(digit))
		for i := range scores {
			scores[i] = m.scorer.score(m.first[digit]+i, levels)
		}
		all, _ := logSumExp(scores, m.scale)
		return all - scores[v.Style[digit]]
	}
	c := Comparison{
		Evidence:    make([]Evidence, len(levels)),
		Prior:       m.scorer.prior[ours] - m.scorer.prior[theirs],
		OtherStyles: otherStyles(v.Digit) - otherStyles(rival),
		Taught:      v.taught[v.Digit] - v.taught[rival],
		Total:       v.Score[v.Digit] - v.Score[rival],
		Scale:       m.scale,
	}
	for f, level := range levels {
		pro, con := m.scorer.logLikelihood(ours, f, level), m.scorer.logLikelihood(theirs, f, level)
		area, direction := m.place(f)
		c.Evidence[f] = Evidence{area, direction, level, math.Exp(pro), math.Exp(con), pro - con}
	}
	return c
}

// place returns the cells that a feature describes, and its direction.
func (m *Model) place(feature int) (area image.Rectangle, direction int) {
	if m.measures.Edges {
		return zoneOf(feature), feature % Directions
	}
	x, y := feature%ink.Side, feature/ink.Side
	return image.Rect(x, y, x+1, y+1), -1
}
