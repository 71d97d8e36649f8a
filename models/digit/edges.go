package digit

import (
	"image"
	"math"
	"sync"

	"bayeslab/models/ink"
)

// The strokes model divides the straightened grid into square zones, and asks of
// each how much edge it holds in each of eight directions.
const (
	Directions   = 8
	zones        = 7 // along one side
	zoneSide     = ink.Side / zones
	FeatureCount = zones * zones * Directions
)

// Features holds a level from 0 to 7 for each direction of each zone, row by row.
// Direction d is an edge at which ink increases towards d × 45°, clockwise from the right.
type Features [FeatureCount]uint8

func zoneOf(feature int) image.Rectangle {
	x, y := feature/Directions%zones*zoneSide, feature/Directions/zones*zoneSide
	return image.Rect(x, y, x+zoneSide, y+zoneSide)
}

// compass holds an amount for each direction in 16 bits, so that one operation serves four.
type compass struct{ low, high uint64 }

const (
	steepest = 4 * (ink.Levels - 1) // the largest Sobel response
	margin   = 2                    // the cells by which pooling reaches past a zone
	fullEdge = 12000                // the pooled amount that reaches level 7
)

// edgeTables holds what Edges would otherwise need a root or an angle for.
type edgeTables struct {
	split [64 * 64]compass // by gradient: its length, shared between the two nearest directions
	level [1 << 12]uint8   // by pooled amount / 16: 7 × √(amount / fullEdge)
}

var tables = sync.OnceValue(func() *edgeTables {
	t := new(edgeTables)
	for gy := -steepest; gy <= steepest; gy++ {
		for gx := -steepest; gx <= steepest; gx++ {
			length := 2 * math.Hypot(float64(gx), float64(gy))
			turn, past := math.Modf(math.Atan2(float64(gy), float64(gx))/(2*math.Pi)*Directions + Directions)
			var words [2]uint64
			for i, share := range [2]float64{1 - past, past} {
				d := (int(turn) + i) % Directions
				words[d/4] |= uint64(length*share+0.5) << (d % 4 * 16)
			}
			t.split[(gy+steepest)*64+gx+steepest] = compass{words[0], words[1]}
		}
	}
	for i := range t.level {
		t.level[i] = uint8(min(7, 7*math.Sqrt(float64(i*16)/fullEdge)+0.5))
	}
	return t
})

// pool weighs a zone's four cells, and two on either side, by a bell curve.
func pool(c *[8]compass) compass {
	return compass{
		c[0].low + c[7].low + 3*(c[1].low+c[6].low) + 6*(c[2].low+c[5].low) + 8*(c[3].low+c[4].low),
		c[0].high + c[7].high + 3*(c[1].high+c[6].high) + 6*(c[2].high+c[5].high) + 8*(c[3].high+c[4].high),
	}
}

// gradients writes the edge at each cell of row y to out, from index margin.
//
//	gx = sum[x+1] − sum[x−1]                  sum  = above + 2 here + below
//	gy = rise[x−1] + 2 rise[x] + rise[x+1]    rise = below − above
//
// Each column's part of the table's index, 64 gy + gx, is carried to the next two.
func (t *edgeTables) gradients(seen *ink.Grid, y int, out *[ink.Side + 2*margin]compass) {
	above, here, below := rowOf(seen, y-1), rowOf(seen, y), rowOf(seen, y+1)
	var fromLeft, fromHere, carried int
	for x := range ink.Side + 1 {
		var sum, rise int
		if x < ink.Side {
			a, b := int(above[x]), int(below[x])
			sum, rise = a+2*int(here[x])+b, 64*(b-a)
		}
		out[x-1+margin] = t.split[(fromLeft+fromHere+rise+sum+steepest*65)&(64*64-1)]
		fromLeft, fromHere, carried = carried, 2*rise, rise-sum
	}
	out[margin-1] = compass{} // the first turn was for a cell outside the grid
}

var paper [ink.Side]uint8

// rowOf returns row y of g, or paper if there is none.
func rowOf(g *ink.Grid, y int) *[ink.Side]uint8 {
	if y < 0 || y >= ink.Side {
		return &paper
	}
	return (*[ink.Side]uint8)(g[y*ink.Side:])
}

// Edges measures the features of a straightened grid: Sobel gradients, split by
// direction, pooled over each zone and quantized.
func Edges(seen *ink.Grid, out *Features) {
	t := tables()
	var row [ink.Side + 2*margin]compass
	var columns [zones][ink.Side + 2*margin]compass // pooled along each row
	for y := range ink.Side {
		t.gradients(seen, y, &row)
		for zone := range columns {
			columns[zone][y+margin] = pool((*[8]compass)(row[zone*zoneSide:]))
		}
	}
	for y := range zones {
		for x := range columns {
			c := pool((*[8]compass)(columns[x][y*zoneSide:]))
			levels := (*[Directions]uint8)(out[(y*zones+x)*Directions:])
			for d := range Directions / 2 {
				levels[d], levels[d+4] = t.level[uint16(c.low)>>4], t.level[uint16(c.high)>>4]
				c.low, c.high = c.low>>16, c.high>>16
			}
		}
	}
}
