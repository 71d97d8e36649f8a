package digit

import (
	bin "encoding/binary"

	"bayeslab/models/ink"
)

// Counts is all that a counted model learns: how often each feature had each
// level in the images of each digit. Set its Measures before the first Add.
type Counts struct {
	Measures
	images [Digits]uint32
	inked  [Digits][ink.Cells][ink.Levels]uint32 // level 0 is left out: it is the rest
	grey   [Digits][ink.Cells]uint32             // with Edges, the sum of each cell's levels, for the portraits
}

// Add counts one image of digit.
func (c *Counts) Add(digit int, g *ink.Grid) {
	c.images[digit]++
	if c.Measures == (Measures{}) {
		tally(&c.inked[digit], (*Measured)(g))
		return
	}
	var seen ink.Grid
	var levels Measured
	c.Measure(g, &seen, &levels)
	tally(&c.inked[digit], &levels)
	for cell := 0; c.Edges && cell < ink.Cells; cell++ {
		c.grey[digit][cell] += uint32(seen[cell])
	}
}

// tally adds 1 to the count of each feature's level. It takes eight features
// at a time, because most of a grid is paper, which needs no counting.
func tally(counts *[ink.Cells][ink.Levels]uint32, levels *Measured) {
	for start := 0; start <= ink.Cells-8; start += 8 {
		eight := bin.LittleEndian.Uint64(levels[start:])
		if eight == 0 {
			continue
		}
		c := (*[8][ink.Levels]uint32)(counts[start:])
		c[0][eight%ink.Levels]++
		c[1][eight>>8%ink.Levels]++
		c[2][eight>>16%ink.Levels]++
		c[3][eight>>24%ink.Levels]++
		c[4][eight>>32%ink.Levels]++
		c[5][eight>>40%ink.Levels]++
		c[6][eight>>48%ink.Levels]++
		c[7][eight>>56%ink.Levels]++
	}
}

// Images returns how many images of digit were counted.
func (c *Counts) Images(digit int) int { return int(c.images[digit]) }

// Total returns how many images were counted.
func (c *Counts) Total() (total int) {
	for _, n := range c.images {
		total += int(n)
	}
	return total
}

// Count returns the number of images of digit in which a feature had each level.
func (c *Counts) Count(digit, feature int) [ink.Levels]uint32 {
	counts := c.inked[digit][feature]
	counts[0] = c.images[digit]
	for _, n := range counts[1:] {
		counts[0] -= n
	}
	return counts
}
