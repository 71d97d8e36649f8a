package digittrain

import (
	"bayeslab/models/digit"
	"bayeslab/models/digitdata"
	"bayeslab/models/ink"
)

// paint gives each digit's style its portrait: the mean of the straightened
// examples that fit it best. A style that no example prefers takes the one that
// comes nearest to preferring it.
func paint(styles []digit.Style, mix *mixture, examples []example) {
	behind := make([][]float32, len(examples)) // by example and style: its score less that of the example's best
	digitdata.Each(len(examples), func(n int) {
		x, scores := sample{}, make([]float32, len(styles))
		x.observe(examples[n].grid)
		mix.score(&x.levels, scores)
		best := scores[mix.best(examples[n].class, scores)]
		for i := range scores {
			scores[i] -= best
		}
		behind[n] = scores
	})
	digitdata.Each(len(styles), func(i int) {
		var sitters []*ink.Grid
		var nearest float32
		for n, from := range examples {
			if from.class != styles[i].Class || from.class >= digit.Digits {
				continue
			}
			if sitters == nil || behind[n][i] > nearest {
				sitters, nearest = nil, behind[n][i]
			}
			if behind[n][i] == nearest {
				sitters = append(sitters, from.grid)
			}
		}
		styles[i].Portrait = meanOf(sitters)
	})
}

// meanOf returns the mean of the straightened grids, with its darkest cell at
// full ink and its faint halo, which compresses badly, left out.
func meanOf(grids []*ink.Grid) (mean ink.Grid) {
	var sums [ink.Cells]int
	darkest := 1
	for _, g := range grids {
		digit.Straighten(g, &mean)
		for cell, level := range &mean {
			sums[cell] += int(level)
			darkest = max(darkest, sums[cell])
		}
	}
	for cell, sum := range &sums {
		mean[cell] = uint8(max(0, 9*sum/(darkest+1)-1))
	}
	return mean
}
