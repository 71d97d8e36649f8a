// Package ink turns a drawing of a digit into a Grid: 28×28 cells
// in eight grey levels, scaled and centred as MNIST's digits were.
//
//	grid, err := ink.Drawing{{{X: 0, Y: 0}, {X: 60, Y: 0}, {X: 20, Y: 100}}}.Grid()
//
// Package photo does the same for a picture.
package ink

import (
	"encoding/binary"
	"image"
	"math/bits"
	"strings"
)

// The shape of a Grid.
const (
	Side   = 28
	Cells  = Side * Side
	Levels = 8
)

// Grid holds a level for each cell, row by row, from 0 (paper) to 7 (full ink).
type Grid [Cells]uint8

// Fitted is a Grid and the place from which it was taken.
type Fitted struct {
	Grid  Grid
	Frame Box // the square that the grid covers, in the units of the drawing or picture
}

// Level quantizes a grey value, where 255 is full ink.
func Level(value uint8) uint8 { return value / (256 / Levels) }

// Blank reports whether the grid has no ink.
func (g *Grid) Blank() bool { return g.Mass() == 0 }

// Bounds returns the smallest rectangle of cells that holds all the ink.
func (g *Grid) Bounds() (box image.Rectangle) {
	var columns uint32 // a bit for each that has ink
	for y := range Side {
		// Levels have three bits, so adding 7 to each cell sets a fourth in those
		// that have ink, and the product gathers these bits in the top byte.
		var row uint32
		for _, x := range [...]int{0, 8, 16, Side - 8} {
			inked := (binary.LittleEndian.Uint64(g[y*Side+x:]) + 7*eachByte) >> 3 & eachByte
			row |= uint32(inked*0x0102040810204080>>56) << x
		}
		if row != 0 {
			if columns == 0 {
				box.Min.Y = y
			}
			columns, box.Max.Y = columns|row, y+1
		}
	}
	if columns != 0 {
		box.Min.X, box.Max.X = bits.TrailingZeros32(columns), bits.Len32(columns)
	}
	return box
}

// Mass returns the sum of the levels.
func (g *Grid) Mass() (mass int) {
	for i := 0; i < Cells; i += 8 {
		mass += int(binary.LittleEndian.Uint64(g[i:]) * eachByte >> 56) // the top byte sums all eight
	}
	return mass
}

const eachByte = 0x0101010101010101

// String draws the grid as 28 lines of text.
func (g *Grid) String() string {
	var text strings.Builder
	for i, level := range g {
		text.WriteByte(" .:-+*#@"[level%Levels])
		if i%Side == Side-1 {
			text.WriteByte('\n')
		}
	}
	return text.String()
}
