package digittrain

import (
	"math"

	"bayeslab/models/digit"
	"bayeslab/models/digitdata"
	"bayeslab/models/ink"
)

// sample is one distortion of an example, as the model sees it.
type sample struct {
	from   *example
	rng    rng
	levels digit.Features
	weight float64 // makes up, in part, for the turns that its example missed
	pWrong float64 // the probability that the model gave the other classes, margin included
}

func (s *sample) observe(g *ink.Grid) {
	var seen ink.Grid
	digit.Straighten(g, &seen)
	digit.Edges(&seen, &s.levels)
}

// stream deals the examples over and over, shuffled and distorted afresh. One
// that has given no trouble lately would teach nothing, so it misses most turns.
type stream struct {
	examples []example
	order    []int // what is left of this pass
	dealt    int
}

func (s *stream) fill(samples []sample) {
	const restingChance, keenness = 0.08, 3
	r := rngFor(forOrder, s.dealt)
	for i := 0; i < len(samples); s.order = s.order[1:] {
		if len(s.order) == 0 {
			s.order = r.Perm(len(s.examples))
		}
		from := &s.examples[s.order[0]]
		if chance := min(1, restingChance+keenness*(1-from.ease)); r.Float64() < chance {
			samples[i].from, samples[i].weight = from, 1/math.Sqrt(chance)
			i++
		}
	}
	digitdata.Each(len(samples), func(i int) {
		x := &samples[i]
		x.rng = rngFor(forSamples, s.dealt+i)
		grid := *x.from.grid
		if !x.rng.oneIn(8) {
			grid = x.rng.distorted(&grid)
		}
		x.observe(&grid)
	})
	s.dealt += len(samples)
}

// noteErrors lowers an example's ease at once, and raises it slowly.
func noteErrors(samples []sample) {
	for i := range samples {
		from, ease := samples[i].from, 1-samples[i].pWrong
		from.ease = min(ease, from.ease+0.6*(ease-from.ease))
	}
}
