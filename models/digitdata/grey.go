package digitdata

import (
	"slices"

	"bayeslab/models/ink"
	"bayeslab/models/say"
)

// isPlain reports whether grid looks as MNIST's do: some ink, and paper in a
// corner. Any other may have been read on the wrong scale.
func isPlain(grid *ink.Grid) bool {
	return min(grid[0], grid[ink.Side-1], grid[ink.Cells-ink.Side], grid[ink.Cells-1]) < ink.Levels/2 && *grid != ink.Grid{}
}

// gridOf cuts grey values from 0 to 255, or from 0 to 1, to the grid's levels.
// Ink is the high values, unless all four corners are high.
func gridOf(values *[ink.Cells]float64) (grid ink.Grid, err error) {
	scale, highest := 1.0, slices.Max(values[:])
	if highest <= 1 {
		scale = 255
	}
	isInverted := scale*min(values[0], values[ink.Side-1], values[ink.Cells-ink.Side], values[ink.Cells-1]) >= 128
	for cell, value := range values {
		grey := uint8(value*scale + 0.5)
		if isInverted {
			grey = 255 - grey
		}
		grid[cell] = ink.Level(grey)
	}
	if highest > 1 && !isInverted && grid.Blank() {
		return grid, say.Error("digitdata:faint", highest)
	}
	return grid, nil
}

// gridOfBytes is gridOf, with a short cut for the usual case.
func gridOfBytes(greys *[ink.Cells]byte) (grid ink.Grid, err error) {
	for cell, grey := range greys {
		grid[cell] = ink.Level(grey)
	}
	if isPlain(&grid) {
		return grid, nil
	}
	var values [ink.Cells]float64
	for cell, grey := range greys {
		values[cell] = float64(grey)
	}
	return gridOf(&values)
}
