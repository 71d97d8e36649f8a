package photo

import (
	"math"

	"bayeslab/models/ink"
)

// thickened widens a fine line so that, once scaled down, it is as wide as a pen's.
func thickened(p plane) plane {
	// A line's area is its length times its width, and its outline is twice its
	// length. Steps along the two axes overstate an outline by 4/π on average.
	p = p.cropped(p.bounds().Inset(-1))
	var area, steps float64
	for i, v := range p.pix[:len(p.pix)-p.w] {
		area += float64(v)
		steps += math.Abs(float64(v)-float64(p.pix[i+1])) + math.Abs(float64(v)-float64(p.pix[i+p.w]))
	}
	width := 2 * area / (steps * math.Pi / 4)
	wanted := ink.PenWidth * float64(p.side()-2) / (ink.BoxSide - ink.PenWidth)
	if width > 1.3*wanted && p.side() >= smallSide {
		return withoutHairlines(p)
	}
	radius := max(0, int((wanted-width)/2))
	return p.cropped(p.bounds().Inset(1 - radius)).dilated(radius)
}

// withoutHairlines widens only the finest lines of bold type. They would vanish
// on the grid, and leave a 0 as two strokes side by side.
func withoutHairlines(p plane) plane {
	radius := p.side() / 40
	p = p.cropped(p.bounds().Inset(-radius))
	hairlines := p.inverted().closed(radius).inverted() // so far, all that is wider
	for i, v := range p.pix {
		hairlines.pix[i] = v - min(v, hairlines.pix[i])
	}
	raise(p.pix, hairlines.dilated(radius).pix)
	return p
}

// fitted scales p into MNIST's box, each cell taking the mean of what it covers.
func fitted(p plane) (sheet *ink.Sheet, pixelsPerCell float64) {
	step := float64(p.side()) / ink.BoxSide // pixels to a cell
	if math.Abs(step-1) < 0.16 {
		step = 1 // resampling would blur more than it corrects
	}
	if step < 1 {
		sheet, step = fitted(p.doubled())
		return sheet, step / 2
	}
	var s ink.Sheet
	for y := range p.h {
		row, upper := split(y, step)
		for x, v := range p.row(y) {
			column, left := split(x, step)
			cover, cell := float32(float64(v)/255/(step*step)), row*ink.Side+column
			s[cell] += cover * upper * left
			s[cell+1] += cover * upper * (1 - left)
			s[cell+ink.Side] += cover * (1 - upper) * left
			s[cell+ink.Side+1] += cover * (1 - upper) * (1 - left)
		}
	}
	return &s, step
}

// split returns the cell in which a pixel starts, and the share of it that lies there.
func split(pixel int, step float64) (cell int, share float32) {
	cell = int(float64(pixel) / step)
	return cell, float32(min(1, float64(cell+1)*step-float64(pixel)))
}

// doubled enlarges p twofold, by linear interpolation.
func (p plane) doubled() plane {
	for range 2 {
		wide := newPlane(2*p.w, p.h)
		for y := range p.h {
			in, out := p.row(y), wide.row(y)
			for x, v := range in {
				out[2*x] = uint8((3*int(v) + int(in[max(0, x-1)])) / 4)
				out[2*x+1] = uint8((3*int(v) + int(in[min(p.w-1, x+1)])) / 4)
			}
		}
		p = wide.transposed()
	}
	return p
}
