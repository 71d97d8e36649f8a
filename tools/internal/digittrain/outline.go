package digittrain

import (
	"strconv"
	"strings"

	"bayeslab/models/digit"
	"bayeslab/models/ink"
)

// Outlines holds ways to write each digit, and last the signs that are no digit. An outline is strokes parted by "/".
// A stroke is a smooth curve through x,y points in a box 10 high, and one that
// follows another from the same point makes a corner.
type Outlines [digit.Scribble + 1][]string

// Trace draws an outline in one hand, so that its writer can check it.
func Trace(outline string) ink.Drawing { return rngFor(forOutlines, 0).traced(outline) }

// traced draws an outline with each of its points a little astray.
func (r rng) traced(outline string) (drawing ink.Drawing) {
	placed := map[string]ink.Point{} // strokes that share a point stay joined
	for stroke := range strings.SplitSeq(outline, "/") {
		var knots ink.Stroke
		for pair := range strings.FieldsSeq(stroke) {
			if _, done := placed[pair]; !done {
				x, y, _ := strings.Cut(pair, ",")
				placed[pair] = ink.Point{X: mustParse(x) + r.around(0.35), Y: mustParse(y) + r.around(0.35)}
			}
			knots = append(knots, placed[pair])
		}
		drawing = append(drawing, curve(knots))
	}
	return drawing
}

func mustParse(number string) float64 {
	value, err := strconv.ParseFloat(number, 64)
	if err != nil {
		panic(err)
	}
	return value
}

// curve returns the Catmull-Rom spline through knots.
func curve(knots ink.Stroke) (stroke ink.Stroke) {
	const steps = 7
	last := len(knots) - 1
	for i := range last {
		a, b, c, d := knots[max(0, i-1)], knots[i], knots[i+1], knots[min(last, i+2)]
		for step := range steps {
			t := float64(step) / steps
			at := func(a, b, c, d float64) float64 {
				return b + t/2*(c-a+t*(2*a-5*b+4*c-d+t*(3*(b-c)+d-a)))
			}
			stroke = append(stroke, ink.Point{X: at(a.X, b.X, c.X, d.X), Y: at(a.Y, b.Y, c.Y, d.Y)})
		}
	}
	return append(stroke, knots[last])
}
