package digittrain

import (
	"bayeslab/models/digit"
	"bayeslab/models/ink"
	"bayeslab/tools/internal/digitdata"
)

// source is a grid to learn from. Training sees a new distortion of it each time.
type source struct {
	class int
	grid  *ink.Grid
	ease  float64 // from 0 to 1: how well the model has done on it lately
}

// sourcesOf returns items and what is made up to go with them: their strokes in
// other hands and pens, things that are not digits and, if asked, the shapes.
func sourcesOf(items []digitdata.Item, withShapes bool) (sources []source) {
	var inked, drawn []*digitdata.Item
	for i := range items {
		if item := &items[i]; !item.Grid.Blank() {
			sources, inked = append(sources, source{class: item.Label, grid: &item.Grid}), append(inked, item)
			if item.Drawing != nil {
				drawn = append(drawn, item)
			}
		}
	}
	if len(inked) == 0 {
		return nil
	}
	invent := func(purpose, count int, one func(i int, d dice) (class int, g ink.Grid)) {
		made := make([]source, count)
		digitdata.Each(count, func(i int) {
			class, grid := one(i, diceFor(purpose, i))
			made[i] = source{class: class, grid: &grid}
		})
		sources = append(sources, made...)
	}
	invent(forPens, restyledCopies*len(drawn), func(i int, d dice) (int, ink.Grid) {
		item := drawn[i%len(drawn)]
		return item.Label, d.inked(d.restyled(item.Drawing))
	})
	if withShapes {
		invent(forShapes, shapeCount, func(i int, d dice) (int, ink.Grid) {
			outlines := shapes[i%digit.Digits]
			return i % digit.Digits, d.inked(d.restyled(d.traced(outlines[d.IntN(len(outlines))])))
		})
	}
	junk := len(sources)/digitsPerJunk + 1
	invent(forScribbles, junk, func(_ int, d dice) (int, ink.Grid) { return digit.Scribble, d.inked(d.scribble()) })
	invent(forPairs, junk, func(_ int, d dice) (int, ink.Grid) {
		from := inked
		if len(drawn) > 0 && d.oneIn(2) {
			from = drawn
		}
		return digit.Pair, d.pair(from[d.IntN(len(from))], from[d.IntN(len(from))])
	})
	return sources
}
