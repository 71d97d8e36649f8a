// Package digittest holds what the tests of several packages ask of a digit model.
package digittest

import (
	"image"
	"testing"

	"bayeslab/models/digit"
	"bayeslab/models/ink"
	"bayeslab/models/ink/photo"
)

// Shipped returns the embedded model with one of digit.Names.
func Shipped(t testing.TB, name string) *digit.Model {
	t.Helper()
	model, err := digit.Shipped(name)
	if err != nil {
		t.Fatal(err)
	}
	return model
}

// Pictured returns the grid of a picture that must not be refused.
func Pictured(t testing.TB, img image.Image) *ink.Grid {
	t.Helper()
	grid, err := photo.Grid(img)
	if err != nil {
		t.Fatal(err)
	}
	return &grid
}
