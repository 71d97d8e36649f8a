// Package inktest makes drawings and photographs for tests. Its digits are
// model-written from lines and arcs, and share nothing with those in training.
package inktest

import (
	"math"
	"math/rand/v2"
	"slices"

	"bayeslab/models/ink"
)

// Hand is one way to write a digit, 100 units high.
type Hand struct {
	Name    string
	Digit   int
	Drawing ink.Drawing
}

// Hands holds plain digits and the common habits of Europe and America.
var Hands = []Hand{
	{"oval 0", 0, draw(arc(32, 50, 32, 50, -90, -455))},
	{"slashed 0", 0, draw(arc(30, 50, 30, 50, -80, -440), line(52, 12, 8, 88))},
	{"0 struck through", 0, draw(arc(33, 50, 31, 45, -90, -450), line(66, 0, 0, 100))},
	{"plain 1", 1, draw(line(4, 0, 0, 100))},
	{"flagged 1", 1, draw(line(0, 28, 27, 0, 27, 100))},
	{"long-flagged 1", 1, draw(line(0, 48, 38, 0, 36, 100))},
	{"footed 1", 1, draw(line(6, 22, 28, 0, 28, 100), line(2, 100, 55, 100))},
	{"round 2", 2, draw(join(arc(30, 27, 28, 27, 190, 395), line(0, 100, 64, 100)))},
	{"round 3", 3, draw(join(arc(26, 24, 26, 24, 205, 450), arc(26, 74, 30, 26, -90, 150)))},
	{"flat-topped 3", 3, draw(join(line(2, 0, 54, 0), arc(26, 70, 30, 30, -100, 150)))},
	{"closed 4", 4, draw(line(48, 100, 48, 0, 0, 68, 68, 68))},
	{"open 4", 4, draw(line(8, 0, 2, 55, 66, 55), line(50, 2, 50, 100))},
	{"short-stemmed 4", 4, draw(line(26, 0, 0, 66, 64, 66), line(42, 38, 42, 100))},
	{"capped 5", 5, draw(join(line(10, 0), arc(26, 68, 31, 32, -130, 145)), line(10, 0, 58, 0))},
	{"round 6", 6, draw(join(arc(48, 70, 48, 70, -88, -180), arc(28, 73, 28, 27, 180, -175)))},
	{"plain 7", 7, draw(line(0, 0, 62, 0, 22, 100))},
	{"crossed 7", 7, draw(line(0, 0, 58, 0, 24, 100), line(16, 52, 64, 52))},
	{"hooked 7", 7, draw(line(0, 18, 2, 0, 60, 0, 28, 100))},
	{"round 8", 8, draw(join(arc(30, 23, 24, 23, 90, -270), arc(30, 73, 30, 27, -90, 270)))},
	{"straight 9", 9, draw(join(arc(27, 25, 27, 25, -10, -370), line(52, 100)))},
	{"curled 9", 9, draw(join(arc(28, 26, 28, 26, 0, -360), arc(28, 72, 28, 28, 0, 155)))},
}

func draw(strokes ...ink.Stroke) ink.Drawing { return strokes }
func join(parts ...ink.Stroke) ink.Stroke    { return slices.Concat(parts...) }

func line(xy ...float64) (s ink.Stroke) {
	for p := range slices.Chunk(xy, 2) {
		s = append(s, ink.Point{X: p[0], Y: p[1]})
	}
	return s
}

// arc follows an ellipse between two angles, in degrees clockwise from the right.
func arc(x, y, radiusX, radiusY, from, to float64) (s ink.Stroke) {
	const steps = 24
	for i := range steps + 1 {
		sin, cos := math.Sincos((from + (to-from)*float64(i)/steps) * math.Pi / 180)
		s = append(s, ink.Point{X: x + radiusX*cos, Y: y + radiusY*sin})
	}
	return s
}

// Map returns a copy of d with each point moved.
func Map(d ink.Drawing, move func(x, y float64) (float64, float64)) ink.Drawing {
	return d.Mapped(func(p ink.Point) ink.Point {
		p.X, p.Y = move(p.X, p.Y)
		return p
	})
}

// Placed returns d with its longer side size and its top left corner at (left, top).
func Placed(d ink.Drawing, size, left, top float64) ink.Drawing {
	box := d.Bounds()
	scale := size / box.Size()
	return Map(d, func(x, y float64) (float64, float64) {
		return left + (x-box.Min.X)*scale, top + (y-box.Min.Y)*scale
	})
}

// Varied returns a Hand's drawing stretched, slanted and bent at random.
func Varied(d ink.Drawing, r *rand.Rand) ink.Drawing {
	width, slant, tilt := 0.8+0.45*r.Float64(), 0.4*r.Float64()-0.28, 0.2*r.Float64()-0.1
	phaseX, phaseY := 7*r.Float64(), 7*r.Float64()
	return Map(Slow(d, 4), func(x, y float64) (float64, float64) {
		return width*x + slant*y + 3*math.Sin(y/22+phaseX), y + tilt*x + 3*math.Sin(x/22+phaseY)
	})
}

// Slow returns d with points added until they are at most step apart.
func Slow(d ink.Drawing, step float64) ink.Drawing {
	slow := make(ink.Drawing, len(d))
	for i, stroke := range d {
		for j, to := range stroke {
			from := stroke[max(0, j-1)]
			steps := math.Ceil(math.Hypot(to.X-from.X, to.Y-from.Y) / step)
			for k := 1.0; k < steps; k++ {
				slow[i] = append(slow[i], ink.Point{X: from.X + (to.X-from.X)*k/steps, Y: from.Y + (to.Y-from.Y)*k/steps})
			}
			slow[i] = append(slow[i], to)
		}
	}
	return slow
}

// Fast returns d with only every nth point of each stroke, and its last.
func Fast(d ink.Drawing, n int) ink.Drawing {
	fast := make(ink.Drawing, len(d))
	for i, stroke := range d {
		for j, p := range stroke {
			if j%n == 0 || j == len(stroke)-1 {
				fast[i] = append(fast[i], p)
			}
		}
	}
	return fast
}

// Mouse returns d in whole pixels, each point astray by about shake.
func Mouse(d ink.Drawing, shake float64, r *rand.Rand) ink.Drawing {
	return Map(d, func(x, y float64) (float64, float64) {
		return math.Round(x + shake*r.NormFloat64()), math.Round(y + shake*r.NormFloat64())
	})
}
