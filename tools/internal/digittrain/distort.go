package digittrain

import (
	"math"

	"bayeslab/models/ink"
)

// distorted returns g as its writer might have made it another time: turned a
// little, bent by a smooth field, and bolder or fainter. Shifts and slants
// would be wasted, since digit.Straighten takes them out.
func (r rng) distorted(g *ink.Grid) (out ink.Grid) {
	const (
		mesh   = 4 // the field is set at mesh×mesh knots, and is linear between them
		span   = (ink.Side - 1) / (mesh - 1)
		middle = (ink.Side - 1) / 2.0
		stride = ink.Side + 2
	)
	const turn, stretch, bendCells = 0.12, 0.15, 1.9 // standard deviations at full strength
	strength := r.between(0.3, 1)
	sin, cos := math.Sincos(r.around(strength * turn))
	width, bend := math.Exp(r.around(strength*stretch)), strength*bendCells
	var knotX, knotY [mesh][mesh]float32 // where in padded each knot takes its ink from
	for row := range mesh {
		for column := range mesh {
			x, y := (float64(column*span)-middle)*width, float64(row*span)-middle
			knotX[row][column] = float32(middle + 1 + cos*x - sin*y + r.around(bend))
			knotY[row][column] = float32(middle + 1 + sin*x + cos*y + r.around(bend))
		}
	}
	// Interpolation blurs, so the contrast is raised again around a level that sets the boldness.
	gain := float32(r.between(1, 1.4))
	cut := (gain - 1) * float32(r.between(0, 6))
	var padded [stride * stride]float32
	for y := range ink.Side {
		for x, level := range g[y*ink.Side:][:ink.Side] {
			padded[(y+1)*stride+x+1] = float32(level)
		}
	}
	for y := range ink.Side - 1 {
		row, down := y/span, float32(y%span)/span
		between := func(knots *[mesh][mesh]float32, column int) float32 {
			return knots[row][column] + down*(knots[row+1][column]-knots[row][column])
		}
		for column := range mesh - 1 {
			u, v := between(&knotX, column), between(&knotY, column)
			du, dv := (between(&knotX, column+1)-u)/span, (between(&knotY, column+1)-v)/span
			for x := column * span; x < (column+1)*span; x, u, v = x+1, u+du, v+dv {
				if u < 0 || v < 0 || u >= stride-1 || v >= stride-1 {
					continue
				}
				i, right, low := int(v)*stride+int(u), u-float32(int(u)), v-float32(int(v))
				upper := padded[i] + right*(padded[i+1]-padded[i])
				lower := padded[i+stride] + right*(padded[i+stride+1]-padded[i+stride])
				out[y*ink.Side+x] = uint8(min(ink.Levels-1, max(0, int(gain*(upper+low*(lower-upper))-cut+0.5))))
			}
		}
	}
	return out
}
