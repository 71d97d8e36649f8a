// Package ink turns a drawing or a picture of a digit into a Grid: 28×28 cells
// in eight grey levels, scaled and centred as MNIST's digits were.
//
//	grid, err := ink.Drawing{{{X: 0, Y: 0}, {X: 60, Y: 0}, {X: 20, Y: 100}}}.Grid()
//	grid, err := ink.FromImage(photo)
package ink

import (
	"image"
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

// Level quantizes a grey value, where 255 is full ink.
func Level(value uint8) uint8 { return value / (256 / Levels) }

// Blank reports whether the grid has no ink.
func (g *Grid) Blank() bool { return *g == Grid{} }

// Bounds returns the smallest rectangle of cells that holds all the ink.
func (g *Grid) Bounds() image.Rectangle {
	var columns [Side]uint8
	var box image.Rectangle
	for y := range Side {
		row := (*[Side]uint8)(g[y*Side:])
		if *row == [Side]uint8{} {
			continue
		}
		if box.Max.Y == 0 {
			box.Min.Y = y
		}
		box.Max.Y = y + 1
		for x, level := range row {
			columns[x] |= level
		}
	}
	for x, level := range columns {
		if level != 0 {
			if box.Max.X == 0 {
				box.Min.X = x
			}
			box.Max.X = x + 1
		}
	}
	return box
}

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
