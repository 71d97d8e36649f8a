package inktest

import (
	"image"
	"math"
	"math/rand/v2"

	"bayeslab/models/ink"
)

// Scene describes a photograph of a drawing. Its zero effects give black ink on white.
type Scene struct {
	Width, Height int
	Pen           float64 // the line's width, in pixels
	Fade          float64 // the share of the light that the ink lets through
	Dusk          float64 // the share of the light lost from one corner to the other
	Shadow        float64 // the share lost in a hard-edged shadow across the digit
	Hand          float64 // the share lost in a round shadow at the foot
	Glow          float64 // the share lost from the middle to the corners
	Rules         float64 // the share that ruled lines take
	Squared       bool    // the rules run both ways
	Table         float64 // the share of the width that a dark table takes on each side
	Specks        int
	Grain         float64 // the sensor's noise, in grey values
	Negative      bool
}

// Photo paints d, whose coordinates are pixels.
func (s Scene) Photo(d ink.Drawing, r *rand.Rand) *image.Gray {
	w, h := float64(s.Width), float64(s.Height)
	inked := make([]float32, s.Width*s.Height)
	for _, stroke := range Slow(d, max(0.5, s.Pen/4)) {
		for _, p := range stroke {
			s.stamp(inked, p, s.Pen/2)
		}
	}
	for range s.Specks {
		s.stamp(inked, ink.Point{X: w * r.Float64(), Y: h * r.Float64()}, s.Pen*(0.3+0.7*r.Float64()))
	}
	tilt, pitch, edge := 0.16*r.Float64()-0.08, h/(5+6*r.Float64()), w*(0.3+0.4*r.Float64())
	ruled := func(at float64) float64 {
		return 1 - s.Rules*min(1, max(0, s.Pen*0.4+0.5-math.Abs(at-pitch*math.Floor(at/pitch)-pitch/2)))
	}
	photo := image.NewGray(image.Rect(0, 0, s.Width, s.Height))
	for i, cover := range inked {
		x, y := float64(i%s.Width), float64(i/s.Width)
		across, down := x-tilt*(y-h/2), y+tilt*(x-w/2)
		light := 255 * (1 - s.Dusk*(x/w+y/h)/2) * (1 - s.Shadow*min(1, max(0, (x+y/3-h/6-edge)/(0.01*w))))
		u, v := x/w-0.5, y/h-0.5
		light *= (1 - 2*s.Glow*(u*u+v*v)) * (1 - s.Hand*min(1, max(0, 20*(0.4-math.Sqrt(9*u*u+(v-0.5)*(v-0.5))))))
		switch {
		case s.Table > 0 && (min(across, w-across) < s.Table*w || min(down, h-down) < s.Table*h):
			light *= 0.25
		case s.Squared:
			light *= min(ruled(down), ruled(across))
		case s.Rules > 0:
			light *= ruled(down)
		}
		light *= 1 - float64(cover)*(1-s.Fade)
		if s.Grain > 0 {
			light = 0.9*light + s.Grain*r.NormFloat64()
		}
		if photo.Pix[i] = uint8(min(255, max(0, light))); s.Negative {
			photo.Pix[i] ^= 255
		}
	}
	return photo
}

func (s Scene) stamp(inked []float32, p ink.Point, radius float64) {
	for y := max(0, int(p.Y-radius-1)); y < min(s.Height, int(p.Y+radius+2)); y++ {
		for x := max(0, int(p.X-radius-1)); x < min(s.Width, int(p.X+radius+2)); x++ {
			dx, dy := float64(x)+0.5-p.X, float64(y)+0.5-p.Y
			inked[y*s.Width+x] = max(inked[y*s.Width+x], float32(min(1, radius+0.5-math.Sqrt(dx*dx+dy*dy))))
		}
	}
}
