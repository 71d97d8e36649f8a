package ink

import (
	"math"

	"bayeslab/models/say"
)

// MaxPoints is the most points that a Drawing may have: a quarter of an hour
// of drawing at 120 points a second.
const MaxPoints = 100_000

// maxCoordinate keeps squared distances finite.
const maxCoordinate = 1e100

// The reasons for which a Drawing is refused.
var (
	ErrTooManyPoints = say.Error("ink:too-many-points", MaxPoints)
	ErrCoordinate    = say.Error("ink:coordinate")
)

// Stroke is the path of the pen from touching down to lifting.
type Stroke []Point

// Drawing is the strokes of a digit or a number, at any scale and position.
type Drawing []Stroke

// Grid scales the drawing to MNIST's box, inks it and centres it.
// A drawing without points gives a blank grid.
func (d Drawing) Grid() (Grid, error) {
	if points, err := d.Points(); points == 0 {
		return Grid{}, err
	}
	if d.IsTap() {
		return Dot(d.Bounds()).Grid, nil
	}
	return d.Fit(PenWidth).Grid, nil
}

// Fit inks a drawing that Grid accepts, or a part of one, however small it is,
// with a pen that is width cells wide.
func (d Drawing) Fit(width float64) Fitted {
	d = d.withoutStrays()
	box := d.Bounds()
	if box.Size() <= 1/maxCoordinate {
		return Dot(box)
	}
	var s Sheet
	centre, middle, scale := box.Centre(), Point{Side / 2, Side / 2}, (BoxSide-width)/box.Size()
	for _, stroke := range d {
		s.stroke(stroke, width, func(p Point) Point { return p.minus(centre).times(scale).plus(middle) })
	}
	return s.Centred(centre.minus(middle.times(1/scale)), 1/scale)
}

// Canvas inks the drawing where it lies on a square pad that is side units
// wide. A drawing that Grid refuses gives a blank.
func (d Drawing) Canvas(side float64) Grid {
	var s Sheet
	if points, _ := d.Points(); points > 0 && side > 1/maxCoordinate {
		for _, stroke := range d {
			s.stroke(stroke, PenWidth, func(p Point) Point { return p.times(Side / side) })
		}
	}
	return s.grid()
}

// Points returns the number of points, or 0 and what is wrong with them.
func (d Drawing) Points() (points int, err error) {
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

// IsTap reports whether the pen only trembled. A drawing has no unit, so a tap
// must be small twice over: in pixels, and beside its distance from the origin,
// which is the least that the pad can measure. A digit drawn between 0 and 1
// fails the second test, and one far across a screen fails the first.
func (d Drawing) IsTap() bool {
	const pixels, shareOfPad = 12, 0.045
	b := d.withoutStrays().Bounds()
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
		if small[i:i+1].Bounds().Gap(body) < farShare*body.Size() {
			kept = append(kept, stroke)
		}
	}
	return kept
}
