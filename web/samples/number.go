package samples

import (
	"slices"

	"bayeslab/models/ink"
)

// Number sets sample digits in a row, in the middle of a pad of some width and height.
// There is no sample of a 5 or a 6.
func Number(digits string, width, height float64) Drawing {
	number := Drawing{Name: "The number " + digits, Label: digits}
	tall := min(0.6*height, width/float64(len(digits)+1))
	for i := range digits {
		strokes := Drawings[slices.IndexFunc(Drawings, func(d Drawing) bool { return d.Label == digits[i:i+1] })].Strokes
		box := strokes.Bounds()
		from, scale := box.Centre(), tall/box.Size()
		x := width/2 + 0.9*tall*(float64(i)-float64(len(digits)-1)/2)
		number.Strokes = append(number.Strokes, strokes.Mapped(func(p ink.Point) ink.Point {
			return ink.Point{X: x + (p.X-from.X)*scale, Y: height/2 + (p.Y-from.Y)*scale}
		})...)
	}
	return number
}
