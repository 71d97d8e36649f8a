package digit

import "math"

// The one naive Bayes scorer. A style is one way to write a digit, and "naive"
// means that its features count as independent, so their logarithms add:
//
//	score(style) = ln P(style) + Σ ln P(feature f has level x[f] | style)
//	                             f
//
// Two things make the sum fast. Most levels are 0, so it starts from the score
// of an empty grid and adds only the change that each other level makes. And
// logarithms are whole numbers of ticks, two styles to a uint64, so that one
// addition serves both.
type scorer struct {
	features, levels, words int // words: the length of a row of change

	prior  []float64 // [style]: ln P(style)
	zero   []int32   // [style][feature]: ln P(level 0 | style), in ticks
	empty  []float64 // [style]: the score when every level is 0
	change []uint64  // [feature][level][style/2]: ln P(level | style) − ln P(0 | style), in ticks
}

const (
	tick      = 1.0 / (1 << 15) // fine, yet no model's sum overflows 32 bits
	maxStyles = 256
)

// newScorer tabulates logP, which gives ln P(level | style) for each level of a feature.
func newScorer(prior []float64, features, levels int, logP func(style, feature int) []float64) *scorer {
	s := &scorer{features: features, levels: levels, words: (len(prior) + 1) / 2, prior: prior}
	s.zero = make([]int32, len(prior)*features)
	s.change = make([]uint64, features*levels*s.words)
	s.empty = append(s.empty, prior...)
	for f := range features {
		for style := range prior {
			logs := logP(style, f)
			zero := math.Floor(logs[0]/tick + 0.5)
			s.zero[style*features+f] = int32(zero)
			s.empty[style] += zero * tick
			for level := 1; level < levels; level++ {
				change := int64(math.Floor(logs[level]/tick+0.5) - zero)
				s.row(f, uint8(level))[style/2] += uint64(change << (style % 2 * 32))
			}
		}
	}
	return s
}

// score writes each style's score for the levels x.
func (s *scorer) score(x []uint8, scores []float64) {
	var buffer [maxStyles / 2]uint64
	sums := buffer[:s.words]
	var waiting [4]int // rows are added four at a pass; row 0 is all zeros
	n := 0
	for f, level := range x {
		if level != 0 {
			waiting[n%4] = (f*s.levels + int(level)) * s.words
			if n++; n%4 == 0 {
				s.add(sums, &waiting)
			}
		}
	}
	s.add(sums, &waiting)
	for style, empty := range s.empty {
		scores[style] = empty + float64(half(sums[style/2], style))*tick
	}
}

// add adds the waiting rows to sums, and clears them.
func (s *scorer) add(sums []uint64, waiting *[4]int) {
	a, b := s.change[waiting[0]:][:len(sums)], s.change[waiting[1]:][:len(sums)]
	c, d := s.change[waiting[2]:][:len(sums)], s.change[waiting[3]:][:len(sums)]
	for i := range sums {
		sums[i] += a[i] + b[i] + c[i] + d[i]
	}
	*waiting = [4]int{}
}

// logLikelihood returns ln P(feature has level | style), exactly as score counts it.
func (s *scorer) logLikelihood(style, feature int, level uint8) float64 {
	return float64(s.zero[style*s.features+feature]+half(s.row(feature, level)[style/2], style)) * tick
}

func (s *scorer) row(feature int, level uint8) []uint64 {
	return s.change[(feature*s.levels+int(level))*s.words:][:s.words]
}

// half takes a style's number out of its word. A negative lower half has
// borrowed 1 from the upper, which rounding gives back.
func half(word uint64, style int) int32 {
	if style%2 == 0 {
		return int32(word)
	}
	return int32((word + 1<<31) >> 32)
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
		sum += math.Exp(scale * (score - scores[largest]))
	}
	return scores[largest] + math.Log(sum)/scale, largest
}
