package inktest

import (
	"image"
	"math"
	"math/rand/v2"

	"bayeslab/models/ink"
)

// Height is that of the digits in a Row.
const Height = 100

// Row sets text as a hand would, each digit a little larger or higher than the
// next. It takes the drawings of its digits from next, and may hold the marks
// . , - and :. The gaps between boxes are from least to most of the Height.
func Row(text string, next func(digit int) ink.Drawing, least, most float64, r *rand.Rand) (row ink.Drawing) {
	left := 20.0
	for _, c := range text {
		d := mark(c, left, r)
		if d == nil {
			d = next(int(c - '0'))
			box := d.Bounds()
			d = Placed(d, Height*(0.9+0.2*r.Float64())*min(1.3, box.Size()/box.Height()), left, 40+12*r.Float64())
		}
		row, left = append(row, d...), d.Bounds().Max.X+Height*(least+(most-least)*r.Float64())
	}
	return row
}

// Written is a Row in the varied Hands.
func Written(text string, least, most float64, r *rand.Rand) ink.Drawing {
	return Row(text, func(digit int) ink.Drawing {
		for {
			if hand := Hands[r.IntN(len(Hands))]; hand.Digit == digit {
				return Varied(hand.Drawing, r)
			}
		}
	}, least, most, r)
}

func mark(c rune, x float64, r *rand.Rand) ink.Drawing {
	size, foot, middle := r.Float64(), 134+16*r.Float64(), 85+25*r.Float64()
	switch c {
	case '.':
		return draw(line(x, foot, x+5*size, foot-3*r.Float64()))
	case ',':
		return draw(line(x+8, foot-4, x+9, foot+6+4*size, x, foot+14+14*size))
	case '-':
		return draw(line(x, middle, x+22+30*size, middle+6*r.Float64()-3))
	case ':':
		return draw(line(x+4*size, middle-15), line(x, foot-10))
	}
	return nil
}

// Lit returns a picture of white paper under uneven light: dimmer towards one
// side, with a soft shadow across it and a sensor's noise.
func Lit(paper *image.Gray, r *rand.Rand) *image.Gray {
	w, h := float64(paper.Rect.Dx()), float64(paper.Rect.Dy())
	sin, cos := math.Sincos(2 * math.Pi * r.Float64())
	dusk, shadow, edge, blur := 0.15+0.3*r.Float64(), 0.3*r.Float64(), w*r.Float64(), h*(0.05+0.3*r.Float64())
	lit := image.NewGray(paper.Rect)
	for i, v := range paper.Pix {
		x, y := float64(i%paper.Stride), float64(i/paper.Stride)
		light := 0.95 * (1 - dusk*(0.5+cos*(x/w-0.5)+sin*(y/h-0.5)/2)) * (1 - shadow*min(1, max(0, (x+sin*y-edge)/blur)))
		lit.Pix[i] = uint8(min(255, max(0, light*float64(v)+2.5*r.NormFloat64())))
	}
	return lit
}
