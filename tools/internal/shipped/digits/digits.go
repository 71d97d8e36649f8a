// Package digits is the recipe of the shipped digit models: the data that each
// learns from. Its tests hold them to their published accuracy.
package digits

import (
	"errors"
	"slices"

	"bayeslab/models/digit"
	"bayeslab/models/digitdata"
	"bayeslab/tools/internal/digittrain"
)

// Blobs trains the embedded models on all but the test parts of MNIST and of the
// sets in dataDir, and returns each blob by its path in the repository.
func Blobs(mnistDir, dataDir string, progress digittrain.Progress) (map[string][]byte, error) {
	mnist, errMNIST := MNIST(mnistDir)
	pens, errPens := Pendigits(dataDir)
	forms, errForms := Forms(dataDir)
	if err := errors.Join(errMNIST, errPens, errForms); err != nil {
		return nil, err
	}
	handwriting := slices.Concat(mnist.Training, mnist.Validation)
	pixels, err := digittrain.Train("pixels", handwriting, progress)
	if err != nil {
		return nil, err
	}
	strokes, err := Strokes(slices.Concat(handwriting, pens.Training, pens.Validation), slices.Concat(forms.Training, forms.Validation), progress)
	if err != nil {
		return nil, err
	}
	return map[string][]byte{"models/digit/pixels.blob": pixels.Encode(), "models/digit/strokes.blob": strokes.Encode()}, nil
}

// Strokes trains the strokes model. The scans count four times, since they are few
// and no other set has their hands.
func Strokes(items, scans []digitdata.Item, progress digittrain.Progress) (*digit.Model, error) {
	recipe := digittrain.Recipe{Outlines: &outlines, RestyledCopies: 6, Passes: 80}
	return digittrain.Strokes(slices.Concat(items, scans, scans, scans, scans), recipe, progress)
}
