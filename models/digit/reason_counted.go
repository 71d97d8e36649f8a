package digit

import (
	"image"
	"math"

	"bayeslab/models/ink"
)

// carryCellsBack gives each straightened cell's log ratio to the cell of r.Ink from which it was taken.
func (r *Reasons) carryCellsBack() {
	m := momentsOf(&r.Ink)
	stepX, stepY := m.steps()
	within := func(at float64) int { return min(max(int(math.Round(at)), 0), ink.Side-1) }
	for cell, e := range r.Evidence {
		const middle = (ink.Side - 1) / 2.0
		dx, dy := (float64(cell%ink.Side)-middle)*stepX, (float64(cell/ink.Side)-middle)*stepY
		r.Cells[within(m.y+dy)*ink.Side+within(m.x+m.slant*dy+dx)] += e.LogRatio
	}
}

// places returns where each cell of g lies in the grid that the model looks at.
func (m Measures) places(g *ink.Grid) (places [ink.Cells]image.Point) {
	if m.Straighten {
		return straightenedPlaces(g)
	}
	for cell := range places {
		places[cell] = pointAt(cell)
	}
	return places
}

// countedStyle describes a counted digit as far as carryBack needs: how it looks, and which edges it has more of.
func (m *Model) countedStyle(digit int) *Style {
	s := &Style{Portrait: m.meanImage(digit)}
	for f := range s.LogOdds {
		s.LogOdds[f] = int8(m.MeanLevel(digit, f) * math.MaxInt8 / ink.Levels)
	}
	return s
}
