package digit

import (
	"math"

	"bayeslab/models/ink"
)

// A straightened digit's standard deviation is spread cells down, and across it is
//
//	spread × aspect × √min(widest, width / height)
const spread, aspect, widest = 7, 0.8, 1.2

// moments describes where a grid's ink lies.
type moments struct {
	x, y          float64 // the centre of mass
	slant         float64 // cells to the right for each cell down
	width, height float64 // standard deviations, once the slant is taken out
}

func momentsOf(g *ink.Grid) (m moments) {
	var n, sx, sy, sxx, sxy, syy int
	box := g.Bounds()
	for y := box.Min.Y; y < box.Max.Y; y++ {
		var rowN, rowX int
		for x, level := range g[y*ink.Side+box.Min.X : y*ink.Side+box.Max.X] {
			v, x := int(level), x+box.Min.X
			rowN, rowX, sxx = rowN+v, rowX+v*x, sxx+v*x*x
		}
		n, sx, sy, sxy, syy = n+rowN, sx+rowX, sy+rowN*y, sxy+rowX*y, syy+rowN*y*y
	}
	const blur = 0.25 // a cell's own variance, which also keeps a line from having none
	mass := float64(max(n, 1))
	m.x, m.y = float64(sx)/mass, float64(sy)/mass
	varX, varY := float64(sxx)/mass-m.x*m.x+blur, float64(syy)/mass-m.y*m.y+blur
	covariance := float64(sxy)/mass - m.x*m.y
	m.slant = covariance / varY
	m.width, m.height = math.Sqrt(varX-m.slant*covariance), math.Sqrt(varY)
	return m
}

// steps returns how many cells of the grid one straightened cell spans. The width
// is only partly standardised, so that a 1 stays thin.
func (m moments) steps() (x, y float64) {
	return m.width / (spread * aspect * math.Sqrt(min(widest, m.width/m.height))), m.height / spread
}

// Straighten writes g to out centred, upright and at a standard size.
func Straighten(g, out *ink.Grid) {
	m := momentsOf(g)
	stepX, stepY := m.steps()

	// Bilinear sampling in fixed point, from a copy with a margin of paper.
	const one, stride, middle = 1 << 12, 32, (ink.Side - 1) / 2.0
	var padded [stride * stride]uint8
	for y := range ink.Side {
		*(*[ink.Side]uint8)(padded[(y+1)*stride+1:]) = [ink.Side]uint8(g[y*ink.Side:])
	}
	*out = ink.Grid{}
	for y := range ink.Side {
		dy := (float64(y) - middle) * stepY
		v := int((m.y + dy + 1) * one)
		if v < 0 || v >= (ink.Side+1)*one {
			continue
		}
		rows, down := (*[2 * stride]uint8)(padded[v/one*stride:]), v%one
		u, step := int((m.x+m.slant*dy-middle*stepX+1)*one), int(stepX*one)
		row := (*[ink.Side]uint8)(out[y*ink.Side:])
		for x := range row {
			if uint(u) < (ink.Side+1)*one {
				i, right := uint(u)/one, u&(one-1)
				a, b, c, d := int(rows[i]), int(rows[i+1]), int(rows[i+stride]), int(rows[i+stride+1])
				if a|b|c|d != 0 {
					upper, lower := a*one+(b-a)*right, c*one+(d-c)*right
					row[x] = uint8(uint(upper*one+(lower-upper)*down+one*one/2)/(one*one)) % ink.Levels
				}
			}
			u += step
		}
	}
}
