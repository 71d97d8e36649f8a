package digittrain

import (
	"errors"
	"math"

	"bayeslab/models/digit"
	"bayeslab/models/ink"
	"bayeslab/tools/digitdata"
)

const batchSize = 512

// sample is one distortion of a source, as the model sees it.
type sample struct {
	class  int
	seen   ink.Grid
	levels digit.Features
}

func (s *sample) observe(class int, g *ink.Grid) {
	s.class = class
	digit.Straighten(g, &s.seen)
	digit.Edges(&s.seen, &s.levels)
}

// stream deals the sources over and over, shuffled and distorted afresh.
type stream struct {
	sources []source
	order   []int // what is left of this pass
	dealt   int
}

func (s *stream) fill(samples []sample) {
	for len(s.order) < len(samples) {
		s.order = append(s.order, diceFor(forOrder, s.dealt+len(s.order)).Perm(len(s.sources))...)
	}
	digitdata.Each(len(samples), func(i int) {
		from, d := s.sources[s.order[i]], diceFor(forSamples, s.dealt+i)
		grid := *from.grid
		if !d.oneIn(int(K("plain", 5))) {
			grid = d.distorted(from.grid)
		}
		samples[i].observe(from.class, &grid)
	})
	s.order, s.dealt = s.order[len(samples):], s.dealt+len(samples)
}

func trainStrokes(sources []source, progress Progress) (*digit.Model, error) {
	if len(sources) == 0 {
		return nil, errors.New("every digit is blank: ink must be 32 or more on a scale of 0 to 255")
	}
	if progress == nil {
		progress = func(string, int, int) {}
	}
	data := &stream{sources: sources}
	mix := firstMixture(data)
	steps := max(100, int(K("passes", 10))*len(sources)/batchSize)
	batch := make([]sample, batchSize)
	for step := range steps {
		data.fill(batch)
		mix.learn(batch, K("rate", 0.03)*min(1, float64(step+1)/20)*(1-float64(step)/float64(steps)))
		progress("refining styles", step+1, steps)
	}
	return digit.FromStyles(mix.styles(sources), float32(K("scale", 0.05)*K("sharpen", 1)))
}

// firstMixture clusters each class into styles, and estimates them by counting.
func firstMixture(data *stream) *mixture {
	samples := make([]sample, min(20_000, max(2000, 10*len(data.sources))))
	data.fill(samples)
	var byClass [digit.Classes][]*digit.Features
	for i := range samples {
		byClass[samples[i].class] = append(byClass[samples[i].class], &samples[i].levels)
	}
	var centres [digit.Classes][]centre
	digitdata.Each(digit.Classes, func(class int) {
		k := int(K("styles", 10))
		if class >= digit.Digits {
			k = int(K("junkstyles", 10))
		}
		centres[class] = cluster(byClass[class], min(k, 2+len(data.sources)/100))
	})
	var styles []style
	for class, own := range centres {
		if len(own) == 0 && class < digit.Digits {
			own = make([]centre, 1) // a digit that was never seen: a blank, which nothing resembles
		}
		for _, c := range own {
			s := style{class: class, logPrior: math.Log(float64(c.members+1) / float64(len(samples)))}
			for f, mean := range &c.mean {
				p := (float64(mean) + K("smooth", 0.1)) / (7 + 2*K("smooth", 0.1))
				s.logOdds[f] = float32(math.Log(p / (1 - p)))
			}
			styles = append(styles, s)
		}
	}
	return newMixture(styles)
}
