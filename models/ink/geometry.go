package ink

import (
	"image"
	"math"
)

// Point is a position in any unit, with Y pointing down.
type Point struct{ X, Y float64 }

func (p Point) plus(q Point) Point    { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) minus(q Point) Point   { return Point{p.X - q.X, p.Y - q.Y} }
func (p Point) times(k float64) Point { return Point{p.X * k, p.Y * k} }
func (p Point) dot(q Point) float64   { return p.X*q.X + p.Y*q.Y }
func (p Point) length() float64       { return math.Sqrt(p.dot(p)) }

// Box is an upright rectangle.
type Box struct{ Min, Max Point }

// BoxOf returns the box around a rectangle of pixels or cells.
func BoxOf(r image.Rectangle) Box {
	return Box{Point{float64(r.Min.X), float64(r.Min.Y)}, Point{float64(r.Max.X), float64(r.Max.Y)}}
}

// Size returns the length of the box's longer side.
func (b Box) Size() float64 { return max(b.Width(), b.Height()) }

// Width returns the box's extent across.
func (b Box) Width() float64 { return b.Max.X - b.Min.X }

// Height returns the box's extent down.
func (b Box) Height() float64 { return b.Max.Y - b.Min.Y }

// Union returns the smallest box that holds both.
func (b Box) Union(c Box) Box {
	return Box{Point{min(b.Min.X, c.Min.X), min(b.Min.Y, c.Min.Y)}, Point{max(b.Max.X, c.Max.X), max(b.Max.Y, c.Max.Y)}}
}

// Centre returns the middle of the box.
func (b Box) Centre() Point { return b.Min.plus(b.Max).times(0.5) }

// Gap returns how far apart two boxes are along the axis that parts them most.
// It is negative if they overlap.
func (b Box) Gap(c Box) float64 {
	return max(b.Min.X-c.Max.X, c.Min.X-b.Max.X, b.Min.Y-c.Max.Y, c.Min.Y-b.Max.Y)
}

// Bounds returns the smallest box that holds every point. Without points, its Size is -Inf.
func (d Drawing) Bounds() Box {
	inf := math.Inf(1)
	b := Box{Point{inf, inf}, Point{-inf, -inf}}
	for _, stroke := range d {
		for _, p := range stroke {
			b.Min = Point{min(b.Min.X, p.X), min(b.Min.Y, p.Y)}
			b.Max = Point{max(b.Max.X, p.X), max(b.Max.Y, p.Y)}
		}
	}
	return b
}
