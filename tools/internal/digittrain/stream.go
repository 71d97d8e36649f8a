package digittrain

import (
	"math"

	"bayeslab/models/digit"
	"bayeslab/models/ink"
	"bayeslab/tools/internal/digitdata"
)

// sample is one distortion of a source, as the model sees it.
type sample struct {
	from    *source
	dice    dice
	levels  digit.Features
	weight  float64 // makes up, in part, for the turns that its source missed
	trouble float64 // from 0 to 1: how far the model was from getting it clearly right
}

func (s *sample) observe(g *ink.Grid) {
	var seen ink.Grid
	digit.Straighten(g, &seen)
	digit.Edges(&seen, &s.levels)
}

// stream deals the sources over and over, shuffled and distorted afresh. One
// that has given no trouble lately would teach nothing, so it misses most turns.
type stream struct {
	sources []source
	order   []int // what is left of this pass
	dealt   int
}

func (s *stream) fill(samples []sample) {
	const restingChance, keenness = 0.08, 3
	d := diceFor(forOrder, s.dealt)
	for i := 0; i < len(samples); s.order = s.order[1:] {
		if len(s.order) == 0 {
			s.order = d.Perm(len(s.sources))
		}
		from := &s.sources[s.order[0]]
		if chance := min(1, restingChance+keenness*(1-from.ease)); d.Float64() < chance {
			samples[i].from, samples[i].weight = from, 1/math.Sqrt(chance)
			i++
		}
	}
	digitdata.Each(len(samples), func(i int) {
		x := &samples[i]
		x.dice = diceFor(forSamples, s.dealt+i)
		grid := *x.from.grid
		if !x.dice.oneIn(8) {
			grid = x.dice.distorted(&grid)
		}
		x.observe(&grid)
	})
	s.dealt += len(samples)
}

// noteTrouble lowers a source's ease at once, and raises it slowly.
func noteTrouble(samples []sample) {
	for i := range samples {
		from, ease := samples[i].from, 1-samples[i].trouble
		from.ease = min(ease, from.ease+0.6*(ease-from.ease))
	}
}
