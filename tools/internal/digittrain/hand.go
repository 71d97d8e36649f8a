package digittrain

import (
	"math"

	"bayeslab/models/ink"
)

// mapped returns a copy of drawing with each point moved.
func mapped(drawing ink.Drawing, move func(ink.Point) ink.Point) ink.Drawing {
	moved := make(ink.Drawing, len(drawing))
	for i, stroke := range drawing {
		for _, p := range stroke {
			moved[i] = append(moved[i], move(p))
		}
	}
	return moved
}

// unit returns drawing with its longer side 1 and its centre at the origin.
func unit(drawing ink.Drawing) ink.Drawing {
	box := drawing.Bounds()
	centre, size := box.Centre(), max(box.Size(), 1e-9)
	return mapped(drawing, func(p ink.Point) ink.Point {
		return ink.Point{X: (p.X - centre.X) / size, Y: (p.Y - centre.Y) / size}
	})
}

// restyled returns drawing in another hand: wider or narrower, leaning, with
// strokes that miss each other a little, and at times as unsteady as a mouse.
func (r rng) restyled(drawing ink.Drawing) ink.Drawing {
	width, lean, tremor := math.Exp(r.around(0.2)), r.around(0.12), 0.0
	if r.oneIn(3) {
		tremor = r.between(0, 0.025)
	}
	// Swelling one end at the cost of the other makes loops small or large.
	swellX, swellY, taper := r.around(0.3), r.around(0.3), r.around(0.3)
	drawing = mapped(unit(drawing), func(p ink.Point) ink.Point {
		return ink.Point{X: p.X * (1 + swellX*p.X + taper*p.Y), Y: p.Y * (1 + swellY*p.Y)}
	})
	for _, stroke := range drawing {
		miss, drift := ink.Point{X: r.around(0.02), Y: r.around(0.02)}, ink.Point{}
		for i, p := range stroke {
			drift = ink.Point{X: 0.6*drift.X + r.around(tremor), Y: 0.6*drift.Y + r.around(tremor)}
			stroke[i] = ink.Point{X: width*p.X + lean*p.Y + miss.X + drift.X, Y: p.Y + miss.Y + drift.Y}
		}
	}
	return drawing
}

// inked returns drawing's grid in a pen of some width.
func (r rng) inked(drawing ink.Drawing) ink.Grid {
	width := r.between(1.4, 2.3)
	if r.oneIn(5) {
		width = r.between(2.3, 4) // a marker, or bold type
	}
	return drawing.Fit(width).Grid
}
