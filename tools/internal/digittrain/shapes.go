package digittrain

import (
	"strconv"
	"strings"

	"bayeslab/models/digit"
	"bayeslab/models/ink"
)

// shapes holds model-written outlines of the digits, with the national and
// personal habits that MNIST and pendigits have few of. An outline is strokes
// parted by "/". A stroke is a smooth curve through x,y points in a box 10 high,
// and one that follows another from the same point makes a corner.
var shapes = [digit.Digits][]string{
	0: {
		"3,0 0.5,2 0,6 2,10 5,9 6,5 5,1 2.5,0.3",
		"3,0 0.5,2 0,6 2,10 5,9 6,5 5,1 3,0 / 5.5,1 0.5,9",           // slashed
		"3,0.5 0.5,2 0,6 2,9.5 5,9 6,5 5,1.5 3,0.5 / 7,-0.5 -1,10.5", // slashed right through
		"3,0 0.7,2 0,5 0.7,8 3,10 5.3,8 6,5 5.3,2 3,0 / 6,0 0,10",
		"2,0.5 0,4 1,9 4,10 6,6 5,1.5 3,0 1,1.5 3,2.5",               // overshooting
		"3,0 0.6,2 0,5 0.6,8 3,10 5.4,8 6,5 5.4,2 3,0 / 3,4.6 3,5.4", // dotted
		"5,0 1,1 0,5 2,10 6,9.5 8,5 7,1 4,0",
	},
	1: {
		"0,0 0,5 0,10",
		"0,1.6 2.2,0 / 2.2,0 2.2,10",             // as in print
		"0,2 2,0 / 2,0 2,10",                     // flagged
		"0,4 2,2.2 4,0 / 4,0 3.8,10",             // with a long flag
		"0,6.5 2.5,3.5 4.5,0 / 4.5,0 4.7,10",     // with an upstroke
		"0.5,2 2.5,0 / 2.5,0 2.5,10 / 0,10 5,10", // flagged and footed
		"0,3.5 3.5,0 / 3.5,0 3.5,10 / 0,10 7,10",
		"1,1.2 2.2,0.8 3,0 / 3,0 3,10 / 1,10 5,10",
		"2.5,0 2.5,10 / 0,10 5,10", // footed
	},
	2: {
		"0.3,2.5 1.5,0.3 4.5,0.3 5.5,3 3,7 0,10 / 0,10 6.5,10",
		"0.5,2 3,0 5.3,2 4,7 1.3,10 0,8.7 1.5,7.5 4,9 7,10", // looped
		"0,1 3,0 5.5,0.7 / 5.5,0.7 0,10 / 0,10 3,9.5 6.5,10",
		"2,3.5 0.5,2.5 2,0.2 5,1 4.5,5 0.5,10 / 0.5,10 2.5,9 4.5,10 6.5,9",
	},
	3: {
		"0.3,1.3 3,0 5.3,1.8 4.3,4 2,4.8 / 2,4.8 5,5.5 5.8,8 3,10 0,8.8",
		"0.3,0 5.5,0 / 5.5,0 2,4.2 / 2,4.2 5,5 5.7,8 3,10 0,9", // flat-topped
		"0,0.3 4,0.3 4.5,3 1,5 / 1,5 4.7,6 4.5,9 0,10",
	},
	4: {
		"5,0 0,6.7 / 0,6.7 7,6.7 / 5,0 5,10", // closed
		"4.5,10 4.5,0 / 4.5,0 0,6 / 0,6 7,6",
		"0.5,0 0,5 / 0,5 6.5,5 / 5,0 5,10",   // open
		"0,0 0.2,4 2,5.2 5,4.3 / 5.2,0 5,10", // like a cup
		"3,0 0,7 / 0,7 7,7 / 4.3,4 4.3,10",   // with a short stem
		"0,0 0,5 / 0,5 5,5 / 5,0 5,10",
		"3,0 0,6 / 0,6 5,5.7 / 5,5.7 3,10", // like lightning
	},
	5: {
		"1,0 0.5,4.5 / 0.5,4.5 3.5,3.8 5.8,6.3 4,9.7 0,9 / 1,0 6,0",
		"6,0.2 2,0.3 0.8,3 4,4.7 5.5,7.5 3,10 0,9", // like an S
		"5.5,0 0,0 / 0,0 0,4.5 / 0,4.5 4.5,4.7 5.3,8 4,10 0,10",
		"1,0.7 0.8,4.5 / 0.8,4.5 4,5 4.5,8.5 2,10 0,9 / 2,1 7.5,0",
	},
	6: {
		"5,0.3 2.5,0.7 0.3,4.5 0.7,9 3.5,10 5.7,7.7 4,5 0.5,6.5",
		"4,0 1.3,4 0,8 2.3,10 5,8.3 4,5.8 0.7,6.5",
		"1.5,0 0,5 1.3,9.5 5,9.5 6,6.5 3.5,6.3 2.5,10",
	},
	7: {
		"0,0 6,0 / 6,0 2,10",
		"0,0 6,0 / 6,0 2,10 / 1.3,5 6.7,5", // crossed
		"0,0.5 2.5,0.7 5.3,0 / 5.3,0 4,5 3.5,10 / 1.5,5.7 7,5",
		"0,2.5 0,0 / 0,0 6,0 / 6,0 3.7,5 2.7,10", // hooked
		"0,2 0.3,0 / 0.3,0 6,0 / 6,0 2.5,10 / 2,5.3 6.5,5.3",
	},
	8: {
		"5,1.3 3,0 0.7,1.8 3,4.8 5.6,7.8 3,10 0.3,8 3,4.8 5.2,1.5",
		"3,0 0.8,2.2 3,4.5 5.2,2.2 3,0 / 3,4.5 0.2,7.2 3,10 5.8,7.2 3,4.5", // two rings
		"4,0 1,0.7 1.3,3.3 4.5,7 3,10 0.7,8.5 3,4.5 6.3,0.8",
	},
	9: {
		"5.3,1 3,0 0.3,2 1.5,4.7 4.3,4 5.4,1 / 5.4,1 5,10",
		"5.3,1.3 3,0 0.3,2 1.7,4.8 4.5,4.2 5.5,1.3 / 5.5,1.3 5.6,6.5 3.7,9.8 0.3,9", // curled
		"5.5,3.5 3,5.2 0.3,3.3 1.7,0.2 5,1 5.7,5 4.3,9.3 1.7,10 0.2,8",
		"5.5,3 3,4.7 0.5,3 2,0.2 5,0.7 5.5,3.5 2,10", // like a 6 turned over
		"5,0.7 2.5,0 0.8,2 2.5,3.8 5,2 / 5,1 5.2,7 3.5,10 0.7,9.3 0.3,7.5",
	},
}

// traced draws an outline with each of its points a little astray.
func (d dice) traced(outline string) (drawing ink.Drawing) {
	placed := map[string]ink.Point{} // strokes that share a point stay joined
	for stroke := range strings.SplitSeq(outline, "/") {
		var knots ink.Stroke
		for pair := range strings.FieldsSeq(stroke) {
			if _, done := placed[pair]; !done {
				x, y, _ := strings.Cut(pair, ",")
				placed[pair] = ink.Point{X: mustParse(x) + d.around(0.35), Y: mustParse(y) + d.around(0.35)}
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
