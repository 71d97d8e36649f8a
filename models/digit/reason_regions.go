package digit

import (
	"image"
	"math"

	"bayeslab/models/ink"
)

// Place is a ninth of the box around a digit's ink, row by row.
type Place uint8

// The nine places.
const (
	UpperLeft Place = iota
	Top
	UpperRight
	Left
	Middle
	Right
	LowerLeft
	Bottom
	LowerRight
)

// Region is a patch of neighbouring cells, all ink or all paper, that all speak for the same digit.
type Region struct {
	Cells  []int
	Sum    float64 // of their evidence
	Inked  bool
	Centre ink.Point // of their evidence, in cells
	Place  Place     // of the centre
	Open   bool      // it is a gap in the digit's outline: within the box, with no ink on its outer side
}

const (
	regionRadius = 5    // in cells: small enough to lie in one place
	regionFloor  = 0.25 // the least evidence of a region's cell, as a share of its strongest
	regionTries  = 6    // the peaks from which a region is grown
	leastBox     = 15   // in cells, so that all of a thin 1 is in the middle column
)

// Strongest returns the region of ink, or of paper, that speaks most for the
// winner (sign +1) or for the rival (sign −1). It has no cells if there is none.
func (r *Reasons) Strongest(sign float64, inked bool) (best Region) {
	var left [ink.Cells]float64 // the evidence of this kind that is in no region yet
	for cell, evidence := range &r.Cells {
		if (r.Ink[cell] > 0) == inked {
			left[cell] = max(0, sign*evidence)
		}
	}
	for range regionTries {
		if next := r.region(takePatch(&left), inked); sign*next.Sum > sign*best.Sum {
			best = next
		}
	}
	return best
}

// takePatch grows a patch from the strongest cell, and clears it.
func takePatch(strength *[ink.Cells]float64) (patch []int) {
	peak := 0
	for cell, s := range strength {
		if s > strength[peak] {
			peak = cell
		}
	}
	if strength[peak] == 0 {
		return nil
	}
	floor := regionFloor * strength[peak]
	patch, strength[peak] = []int{peak}, 0
	for i := 0; i < len(patch); i++ {
		for _, step := range inward {
			p := pointAt(patch[i]).Add(step)
			cell := p.Y*ink.Side + p.X
			if p.In(wholeGrid) && strength[cell] > floor && squared(p.Sub(pointAt(peak))) <= regionRadius*regionRadius {
				patch, strength[cell] = append(patch, cell), 0
			}
		}
	}
	return patch
}

func pointAt(cell int) image.Point { return image.Pt(cell%ink.Side, cell/ink.Side) }

func (r *Reasons) region(cells []int, inked bool) Region {
	if cells == nil {
		return Region{}
	}
	var sum, x, y float64
	for _, cell := range cells {
		p, evidence := pointAt(cell), r.Cells[cell]
		sum, x, y = sum+evidence, x+evidence*(float64(p.X)+0.5), y+evidence*(float64(p.Y)+0.5)
	}
	centre, box := ink.Point{X: x / sum, Y: y / sum}, r.Ink.Bounds()
	place := 3*third(centre.Y, box.Min.Y, box.Max.Y) + third(centre.X, box.Min.X, box.Max.X)
	at := image.Pt(int(centre.X), int(centre.Y))
	return Region{cells, sum, inked, centre, place, !inked && at.In(box) && r.opensTo(at, place)}
}

// opensTo reports whether there is only paper from a cell to the side of the grid that place names.
func (r *Reasons) opensTo(from image.Point, place Place) bool {
	if place == Middle {
		return false
	}
	outward := image.Pt(int(place%3)-1, int(place/3)-1)
	for p := from; p.In(wholeGrid); p = p.Add(outward) {
		// A diagonal step could slip between two cells of a thin line, so it looks at one of them too.
		if r.Ink[p.Y*ink.Side+p.X] > 0 || p != from && r.Ink[p.Y*ink.Side+p.X-outward.X] > 0 {
			return false
		}
	}
	return true
}

// third says in which third of a span a position lies.
func third(at float64, from, to int) Place {
	span := float64(max(to-from, leastBox))
	return Place(min(max(math.Round(3*(at-float64(from+to)/2)/span), -1), 1) + 1)
}
