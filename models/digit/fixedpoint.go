package digit

import (
	"slices"

	"bayeslab/models/ink"
)

// fixedPoint holds the log-likelihoods so that the sum in scorer.go is fast in
// WebAssembly, where Go has no vector instructions and calls are dear. Most levels
// are 0, so a sum starts from the score of an empty grid and adds only the change
// that each other level makes. And logarithms are whole numbers of ticks, which a
// pack adds many at a time.
type fixedPoint struct {
	features int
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
	s := fixedPoint{features: features, empty: slices.Clone(prior), zero: make([]int32, len(prior)*features)}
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
	return &scorer{prior: prior, fixedPoint: s}
}

// ticks rounds the logarithm of a probability, which is never positive.
func ticks(log float64) int32 { return int32(log/tick - 0.5) }

// scoreAll writes what score returns for each style.
func (s *fixedPoint) scoreAll(x []uint8, scores []float64) {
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

// logLikelihood returns ln P(feature has level | style), rounded to a tick.
func (s *fixedPoint) logLikelihood(style, feature int, level uint8) float64 {
	change := s.change[style/packSize][feature*ink.Levels+int(level)].get(style % packSize)
	return float64(s.zero[style*s.features+feature]+change) * tick
}

// pack holds sixteen signed numbers, two to a word, so that one addition serves both.
type pack [8]uint64

const packSize = 16

// put sets number i, which must still be 0.
func (p *pack) put(i int, n int32) { p[i>>1] += uint64(n) << (i & 1 * 32) }

// get returns number i. A negative lower half has borrowed 1 from the upper,
// which rounding gives back.
func (p *pack) get(i int) int32 {
	if i&1 == 0 {
		return int32(p[i>>1])
	}
	return int32((p[i>>1] + 1<<31) >> 32)
}

// sumOf adds the given rows of table. Named sums stay in registers, as an array's would not.
func sumOf(table []pack, rows []uint16) pack {
	var a, b, c, d, e, f, g, h uint64
	for _, row := range rows {
		p := &table[row]
		a, b, c, d, e, f, g, h = a+p[0], b+p[1], c+p[2], d+p[3], e+p[4], f+p[5], g+p[6], h+p[7]
	}
	return pack{a, b, c, d, e, f, g, h}
}
