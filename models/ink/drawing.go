package ink

import (
	"errors"
	"fmt"
	"math"
)

// MaxPoints is the most points that a Drawing may have: a quarter of an hour
// of drawing at 120 points a second.
const MaxPoints = 100_000

// maxCoordinate keeps squared distances finite.
const maxCoordinate = 1e100

// The reasons for which a Drawing is refused.
var (
	ErrTooManyPoints = fmt.Errorf("the drawing has more than %d points: clear it and draw one digit", MaxPoints)
	ErrCoordinate    = errors.New("the drawing has a coordinate that is not a number of ordinary size")
)

// Stroke is the path of the pen from touching down to lifting.
type Stroke []Point

// Drawing is the strokes of one digit, at any scale and position.
type Drawing []Stroke

// Grid scales the drawing to MNIST's box, inks it and centres it.
// A drawing without points gives a blank grid.
func (d Drawing) Grid() (Grid, error) { return d.GridWithPen(PenWidth) }

// GridWithPen is Grid with a pen that is width cells wide.
func (d Drawing) GridWithPen(width float64) (Grid, error) {
	if points, err := d.count(); points == 0 {
		return Grid{}, err
	}
	d = d.withoutStrays()
	box := d.Bounds()
	if isTap(box) {
		return Dot(), nil
	}
	var s Sheet
	centre, scale := box.Centre(), (BoxSide-width)/box.Size()
	for _, stroke := range d {
		s.stroke(stroke, width, func(p Point) Point {
			return p.minus(centre).times(scale).plus(Point{Side / 2, Side / 2})
		})
	}
	return s.Centred(), nil
}

// Canvas inks the drawing where it lies on a square pad that is side units
// wide. A drawing that Grid refuses gives a blank.
func (d Drawing) Canvas(side float64) Grid {
	var s Sheet
	if points, _ := d.count(); points > 0 && side > 1/maxCoordinate {
		for _, stroke := range d {
			s.stroke(stroke, PenWidth, func(p Point) Point { return p.times(Side / side) })
		}
	}
	return s.grid()
}

// count returns the number of points, or 0 and what is wrong with them.
func (d Drawing) count() (points int, err error) {
	for _, stroke := range d {
		if points += len(stroke); points > MaxPoints {
			return 0, ErrTooManyPoints
		}
		for _, p := range stroke {
			if size := math.Abs(p.X) + math.Abs(p.Y); math.IsNaN(size) || size > maxCoordinate {
				return 0, ErrCoordinate
			}
		}
	}
	return points, nil
}

// isTap reports whether the pen only trembled. A drawing has no unit, so a tap
// must be small twice over: in pixels, and beside its distance from the origin,
// which is the least that the pad can measure. A digit drawn between 0 and 1
// fails the second test, and one far across a screen fails the first.
func isTap(b Box) bool {
	const pixels, shareOfPad = 12, 0.045
	centre := b.Centre()
	pad := max(math.Abs(centre.X), math.Abs(centre.Y))
	return b.Size() <= max(1/maxCoordinate, min(pixels, shareOfPad*pad))
}

// withoutStrays drops the accidental touches that lie well away from the real
// strokes, where they would shrink the digit.
func (d Drawing) withoutStrays() Drawing {
	const smallShare, farShare = 0.08, 0.15
	var longest float64
	for i := range d {
		longest = max(longest, d[i:i+1].Bounds().Size())
	}
	var kept, small Drawing
	for i, stroke := range d {
		if d[i:i+1].Bounds().Size() >= smallShare*longest {
			kept = append(kept, stroke)
		} else {
			small = append(small, stroke)
		}
	}
	if len(small) > 3 { // so many are meant: a dotted digit, or a mess
		return d
	}
	body := kept.Bounds()
	for i, stroke := range small {
		if small[i:i+1].Bounds().gap(body) < farShare*body.Size() {
			kept = append(kept, stroke)
		}
	}
	return kept
}
