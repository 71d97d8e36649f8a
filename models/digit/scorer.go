package digit

import (
	"math"
	"slices"

	"bayeslab/models/ink"
)

// The one naive Bayes scorer. A style is one way to write a digit, and "naive"
// means that its features count as independent, so their logarithms add:
//
//	score(style) = ln P(style) + Σ ln P(feature f has level x[f] | style)
//	                             f
//
// Two things make the sum fast. Most levels are 0, so it starts from the score
// of an empty grid and adds only the change that each other level makes. And
// logarithms are whole numbers of ticks, which a pack adds many at a time.
type scorer struct {
	features int
	prior    []float64 // [style]: ln P(style)
	zero     []int32   // [style, feature]: ln P(level 0 | style), in ticks
	empty    []float64 // [style]: the score when every level is 0
	change   [][]pack  // [style/packSize][feature, level]: ln P(level | style) − ln P(0 | style), in ticks
}

const (
	tick      = 1.0 / (1 << 15) // fine, yet no model's sum overflows 32 bits
	maxStyles = 256
)

// newScorer tabulates logP, which gives ln P(level | style) for each level of a feature.
func newScorer(prior []float64, features int, logP func(style, feature int) []float64) *scorer {
	s := &scorer{features: features, prior: prior, empty: slices.Clone(prior), zero: make([]int32, len(prior)*features)}
	for style := range prior {
		if style%packSize == 0 {
			s.change = append(s.change, make([]pack, features*ink.Levels))
		}
		for f := range features {
			logs := logP(style, f)
			zero := ticks(logs[0])
			s.zero[style*features+f] = zero
			s.empty[style] += float64(zero) * tick
			for level, log := range logs {
				s.change[style/packSize][f*ink.Levels+level].put(style%packSize, ticks(log)-zero)
			}
		}
	}
	return s
}

// ticks rounds the logarithm of a probability, which is never positive.
func ticks(log float64) int32 { return int32(log/tick - 0.5) }

// score writes each style's score for the levels x.
func (s *scorer) score(x []uint8, scores []float64) {
	var rows [ink.Cells]uint16 // of the levels that are not 0
	n := 0
	for f, level := range x {
		rows[n] = uint16(f*ink.Levels) + uint16(level)
		n += int(level+ink.Levels-1) / ink.Levels
	}
	var sum pack
	for style, empty := range s.empty {
		if style%packSize == 0 {
			sum = sumOf(s.change[style/packSize], rows[:n])
		}
		scores[style] = empty + float64(sum.get(style%packSize))*tick
	}
}

// logLikelihood returns ln P(feature has level | style), exactly as score counts it.
func (s *scorer) logLikelihood(style, feature int, level uint8) float64 {
	change := s.change[style/packSize][feature*ink.Levels+int(level)].get(style % packSize)
	return float64(s.zero[style*s.features+feature]+change) * tick
}

// logSumExp returns ln Σ exp(scale × score) / scale. Taking the largest score
// out first keeps every exponent at or below 0, so nothing overflows.
func logSumExp(scores []float64, scale float64) (total float64, largest int) {
	for i, score := range scores {
		if score > scores[largest] {
			largest = i
		}
	}
	var sum float64
	for _, score := range scores {
		sum += decay(scale * (score - scores[largest]))
	}
	return scores[largest] + math.Log(sum)/scale, largest
}
