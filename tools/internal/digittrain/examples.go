package digittrain

import (
	"bayeslab/models/digit"
	"bayeslab/models/digitdata"
	"bayeslab/models/ink"
)

// example is a grid to learn from. Training sees a new distortion of it each time.
type example struct {
	class int
	grid  *ink.Grid
	ease  float64 // from 0 to 1: how well the model has done on it lately
}

// examplesOf returns items and what is made up to go with them: their strokes in
// other hands and pens, things that are not digits and, if given, traced outlines.
func examplesOf(items []digitdata.Item, recipe Recipe) (examples []example) {
	var inked, drawn []*digitdata.Item
	for i := range items {
		if item := &items[i]; !item.Grid.Blank() {
			examples, inked = append(examples, example{class: item.Label, grid: &item.Grid}), append(inked, item)
			if item.Drawing != nil {
				drawn = append(drawn, item)
			}
		}
	}
	if len(inked) == 0 {
		return nil
	}
	invent := func(purpose, count int, one func(i int, r rng) (class int, g ink.Grid)) {
		made := make([]example, count)
		digitdata.Each(count, func(i int) {
			class, grid := one(i, rngFor(purpose, i))
			made[i] = example{class: class, grid: &grid}
		})
		examples = append(examples, made...)
	}
	invent(forPens, recipe.RestyledCopies*len(drawn), func(i int, r rng) (int, ink.Grid) {
		item := drawn[i%len(drawn)]
		return item.Label, r.inked(r.restyled(item.Drawing))
	})
	if outlines := recipe.Outlines; outlines != nil {
		invent(forOutlines, outlineCount, func(i int, r rng) (int, ink.Grid) {
			class := min(digit.Scribble, i%(digit.Digits+signShare))
			drawing := r.traced(outlines[class][r.IntN(len(outlines[class]))])
			if r.Float64() < printedShare {
				return class, r.printed(drawing)
			}
			return class, r.inked(r.restyled(drawing))
		})
	}
	junk := len(examples)/digitsPerJunk + 1
	invent(forScribbles, junk, func(_ int, r rng) (int, ink.Grid) { return digit.Scribble, r.inked(r.scribble()) })
	invent(forPairs, junk, func(_ int, r rng) (int, ink.Grid) {
		from := inked
		if len(drawn) > 0 && r.oneIn(2) {
			from = drawn
		}
		return digit.Pair, r.pair(from[r.IntN(len(from))], from[r.IntN(len(from))])
	})
	return examples
}
