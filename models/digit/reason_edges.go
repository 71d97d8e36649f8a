package digit

import (
	"image"
	"math"

	"bayeslab/models/ink"
)

// carryBack shares each edge feature's log ratio among the cells of r.Ink.
//
// A binomial's log ratio is linear in the level, so a feature speaks for the
// style that expects more of its edge when there is much, and for the other
// when there is little. In the first case the ink that made the edge gets the
// credit. In the second it goes to the paper on which the disappointed style's
// portrait has that edge. Either way a cell's share is
//
//	pooling weight × edge in that direction × ink
//
// at the place to which straightening takes the cell, over the sum of all shares.
func (r *Reasons) carryBack(seen *ink.Grid, places [ink.Cells]image.Point, winner, rival *Style) {
	own, winners, rivals := outlineOf(seen), outlineOf(&winner.Portrait), outlineOf(&rival.Portrait)
	var inked, blank []tap
	var shares []float64
	for f, e := range r.Evidence {
		if e.Direction == 0 { // a new zone
			inked, blank = r.pooled(e.Area, &places, inked[:0], blank[:0])
		}
		taps, source := blank, rivals
		switch forWinner := e.LogRatio > 0; {
		case forWinner == (winner.LogOdds[f] > rival.LogOdds[f]):
			taps, source = inked, own
		case !forWinner:
			source = winners
		}
		if len(taps) == 0 {
			r.Cells[nearest(&places, e.Area)] += e.LogRatio
			continue
		}
		var total float64
		shares = shares[:0]
		for _, t := range taps {
			share := t.weight * source.share(t.place, e.Direction)
			shares, total = append(shares, share), total+share
		}
		for i, t := range taps {
			r.Cells[t.cell] += e.LogRatio * shares[i] / total
		}
	}
}

// straightenedPlaces returns where Straighten takes each cell of g.
func straightenedPlaces(g *ink.Grid) (places [ink.Cells]image.Point) {
	m := momentsOf(g)
	stepX, stepY := m.steps()
	for cell := range places {
		dx, dy := float64(cell%ink.Side)-m.x, float64(cell/ink.Side)-m.y
		places[cell] = image.Pt(int(math.Floor((dx-m.slant*dy)/stepX+ink.Side/2)), int(math.Floor(dy/stepY+ink.Side/2)))
	}
	return places
}

// tap is a cell of the grid that a zone pools.
type tap struct {
	cell   int
	place  image.Point // in the straightened grid
	weight float64
}

// bell holds the weights of pool.
var bell = [zoneSide + 2*margin]float64{1, 3, 6, 8, 8, 6, 3, 1}

// pooled appends the cells that a zone pools: those with ink, and those without.
func (r *Reasons) pooled(zone image.Rectangle, places *[ink.Cells]image.Point, inked, blank []tap) (_, _ []tap) {
	window := zone.Inset(-margin)
	within := window.Intersect(wholeGrid)
	for cell, p := range places {
		if !p.In(within) {
			continue
		}
		t := tap{cell, p, bell[p.X-window.Min.X] * bell[p.Y-window.Min.Y]}
		if level := r.Ink[cell]; level > 0 {
			t.weight *= float64(level)
			inked = append(inked, t)
		} else {
			blank = append(blank, t)
		}
	}
	return inked, blank
}

var wholeGrid = image.Rect(0, 0, ink.Side, ink.Side)

// nearest returns the cell that lands nearest to a zone, for a zone that has no cell of the right kind.
func nearest(places *[ink.Cells]image.Point, zone image.Rectangle) (best int) {
	centre, least := zone.Min.Add(zone.Max).Div(2), math.MaxInt
	for cell, p := range places {
		if d := squared(p.Sub(centre)); d < least {
			best, least = cell, d
		}
	}
	return best
}

func squared(p image.Point) int { return p.X*p.X + p.Y*p.Y }

// outline is a straightened grid with the edges at each of its cells.
type outline struct {
	grid  *ink.Grid
	edges [(ink.Side + 2*margin) * outlineStride]compass // with a margin of none on all sides
}

const outlineStride = ink.Side + 2*margin

func outlineOf(g *ink.Grid) *outline {
	o := &outline{grid: g}
	for y := range ink.Side {
		tables().gradients(g, y, (*[outlineStride]compass)(o.edges[(y+margin)*outlineStride:]))
	}
	return o
}

// inward holds a step in each direction, which leads from an edge into its ink.
var inward = [Directions]image.Point{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}

// share says how much a cell's ink does to make an edge: the edge at the cell,
// and one and two steps outside it. It is never 0, so every feature finds a home.
func (o *outline) share(at image.Point, direction int) float64 {
	i, step := (at.Y+margin)*outlineStride+at.X+margin, inward[direction].Y*outlineStride+inward[direction].X
	a, b, c := &o.edges[i], &o.edges[i-step], &o.edges[i-2*step]
	amounts := a.low + b.low + c.low
	if direction >= Directions/2 {
		amounts = a.high + b.high + c.high
	}
	return float64((1 + int(uint16(amounts>>(direction&3*16)))) * (1 + int(o.grid[at.Y*ink.Side+at.X])))
}
