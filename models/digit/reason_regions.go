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
	Place  Place     // of the centre, or the side to which it is open
	Open   bool      // it is a gap in the digit's outline, like the left of a 3
}

const (
	regionRadius = 5    // in cells: small enough to lie in one place
	regionFloor  = 0.25 // the least evidence of a region's cell, as a share of its strongest
	regionTries  = 6    // the peaks from which a region is grown
	leastMouth   = 4    // in cells, so that the waist of an 8 is no opening
	leastBox     = 15   // in cells, so that all of a thin 1 is in the middle column
)

// Strongest returns the region of ink, or of paper, that speaks most for the
// winner (sign +1) or for the rival (sign −1). It has no cells if there is none.
// A patch whose neighbours mostly cancel it does not count: a sentence about its place would mislead.
func (r *Reasons) Strongest(sign float64, inked bool) (best Region) {
	var left [ink.Cells]float64 // the evidence of this kind that is in no region yet
	for cell, evidence := range &r.Cells {
		if (r.Ink[cell] > 0) == inked {
			left[cell] = max(0, sign*evidence)
		}
	}
	for range regionTries {
		if next := r.region(takePatch(&left), inked); sign*next.Sum > sign*best.Sum && sign*r.around(next) > sign*next.Sum/2 {
			best = next
		}
	}
	return best
}

// around sums the evidence of all the ink, or all the paper, near a region.
func (r *Reasons) around(region Region) (sum float64) {
	centre := image.Pt(int(region.Centre.X), int(region.Centre.Y))
	for cell, evidence := range &r.Cells {
		if (r.Ink[cell] > 0) == region.Inked && squared(pointAt(cell).Sub(centre)) <= regionRadius*regionRadius {
			sum += evidence
		}
	}
	return sum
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
	ninth := image.Pt(third(centre.X, box.Min.X, box.Max.X), third(centre.Y, box.Min.Y, box.Max.Y))
	for _, outward := range [...]image.Point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
		along := ninth.X*outward.X + ninth.Y*outward.Y
		if !inked && along >= 0 && r.opens(image.Pt(int(centre.X), int(centre.Y)), outward) {
			return Region{cells, sum, inked, centre, placeOf(ninth.Add(outward.Mul(1 - along))), true}
		}
	}
	return Region{cells, sum, inked, centre, placeOf(ninth), false}
}

// placeOf takes a column and a row, each from −1 to 1.
func placeOf(ninth image.Point) Place { return Place(3*(ninth.Y+1) + ninth.X + 1) }

// opens reports whether a cell lies in a mouth: there is only paper outward of it, and ink, not too close, to either hand.
func (r *Reasons) opens(from, outward image.Point) bool {
	_, closed := r.stepsToInk(from, outward)
	left, hasLeft := r.stepsToInk(from, image.Pt(outward.Y, -outward.X))
	right, hasRight := r.stepsToInk(from, image.Pt(-outward.Y, outward.X))
	return !closed && hasLeft && hasRight && left+right > leastMouth
}

func (r *Reasons) stepsToInk(from, step image.Point) (steps int, found bool) {
	for p := from; p.In(wholeGrid); p, steps = p.Add(step), steps+1 {
		if r.Ink[p.Y*ink.Side+p.X] > 0 {
			return steps, true
		}
	}
	return steps, false
}

// third says in which third of a span a position lies, from −1 to 1.
func third(at float64, from, to int) int {
	span := float64(max(to-from, leastBox))
	return int(min(max(math.Round(3*(at-float64(from+to)/2)/span), -1), 1))
}
