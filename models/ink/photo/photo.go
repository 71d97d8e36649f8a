// Package photo finds the writing in a picture, as pieces of ink that can be put on an ink.Grid.
//
//	writing, err := photo.Find(img)
//	grid := writing.Whole().Grid
package photo

import (
	"image"

	"bayeslab/models/ink"
	"bayeslab/models/say"
)

// MaxPixels is the most pixels that a picture may have: ten times an ordinary phone photo.
const MaxPixels = 128_000_000

// ErrTooManyPixels refuses a picture past MaxPixels.
var ErrTooManyPixels = say.Error("ink:too-many-pixels", MaxPixels/1_000_000)

// CheckSize returns the error, if any, that Find has for a picture of this
// size, so that a caller can refuse it before decoding it.
func CheckSize(width, height int) error {
	if width <= 0 || height <= 0 {
		return say.Error("ink:no-pixels")
	}
	if width > MaxPixels/height {
		return ErrTooManyPixels
	}
	return nil
}

// Find returns the writing in a picture, dark on light or light on dark. It
// looks past uneven light, ruled lines, boxes, specks and the table. To crop a
// picture, pass a part of it.
func Find(img image.Image) (*Writing, error) {
	if err := CheckSize(img.Bounds().Dx(), img.Bounds().Dy()); err != nil {
		return nil, err
	}
	grey := greyOf(img)
	pieces := writingOnCards(grey)
	if pieces == nil {
		pieces = writingOn(grey)
	}
	return &Writing{pieces, grey.side(), img.Bounds(), float64(reduction(img.Bounds()))}, nil
}

func writingOn(paper plane) []piece { return writingIn(withoutRules(inkOf(paper))) }

// Grid returns a picture's writing as one digit. A picture without ink gives a blank.
func Grid(img image.Image) (ink.Grid, error) {
	w, err := Find(img)
	if err != nil {
		return ink.Grid{}, err
	}
	return w.Whole().Grid, nil
}
