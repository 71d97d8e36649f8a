package digittrain

import (
	"math"

	"bayeslab/models/ink"
)

// unit returns drawing with its longer side 1 and its centre at the origin.
func unit(drawing ink.Drawing) ink.Drawing {
	box := drawing.Bounds()
	centre, size := box.Centre(), max(box.Size(), 1e-9)
	return drawing.Mapped(func(p ink.Point) ink.Point {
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
	drawing = unit(drawing).Mapped(func(p ink.Point) ink.Point {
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

// printed returns drawing's grid as type has it: in a broad nib, which makes
// uprights heavier than levels, from light to black.
func (r rng) printed(drawing ink.Drawing) ink.Grid {
	const passes = 5
	nib, width := 0.22*math.Sqrt(r.Float64()), math.Exp(r.around(0.15)-0.1)
	var all ink.Drawing
	for pass := range passes {
		all = append(all, unit(drawing).Mapped(func(p ink.Point) ink.Point {
			return ink.Point{X: width*p.X + nib*float64(pass)/(passes-1), Y: p.Y}
		})...)
	}
	return all.Fit(r.between(1.2, 4.5-11*nib)).Grid
}
