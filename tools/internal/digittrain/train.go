// Package digittrain builds digit models from labelled digits. The same digits
// in the same order give the same model, byte for byte, on any number of cores.
//
//	items, err := digitdata.Read("my-digits")
//	model, err := digittrain.Train("strokes", items, nil)
package digittrain

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"bayeslab/models/digit"
	"bayeslab/tools/internal/digitdata"
)

// Progress is told how far each stage of the work has come. It may be nil.
type Progress = func(stage string, done, total int)

// Train builds the model with one of digit.Names from items alone. Each must
// have been read without error, and have a label.
func Train(name string, items []digitdata.Item, progress Progress) (*digit.Model, error) {
	if len(items) == 0 {
		return nil, errors.New("there are no digits to learn from")
	}
	for i := range items {
		if item := &items[i]; item.Err != nil {
			return nil, fmt.Errorf("%s: %w", item.Name, item.Err)
		} else if item.Label < 0 || item.Label >= digit.Digits {
			return nil, fmt.Errorf("%s has no label: give it one, or put it in a folder named after its digit", item.Name)
		}
	}
	if name == "strokes" {
		return trainStrokes(sourcesOf(items, false), progress)
	}
	counts := new(digit.Counts)
	digitdata.Each(digit.Digits, func(d int) {
		for i := range items {
			if items[i].Label == d {
				counts.Add(d, &items[i].Grid)
			}
		}
	})
	return digit.FromCounts(name, counts)
}

// Strokes builds the strokes model as it is shipped: from items and from the
// project's own shapes of the Western digits.
func Strokes(items []digitdata.Item, progress Progress) (*digit.Model, error) {
	return trainStrokes(sourcesOf(items, true), progress)
}

// Shipped builds the embedded models from the training parts of MNIST and
// pendigits, and returns each blob by its path in the repository.
func Shipped(mnistDir, pendigitsDir string, progress Progress) (map[string][]byte, error) {
	paths := []string{
		filepath.Join(mnistDir, "train-images-idx3-ubyte.gz"),
		filepath.Join(pendigitsDir, "DataSource", "pendigits-orig-tra.txt"),
	}
	sets := make([][]digitdata.Item, len(paths))
	for i, path := range paths {
		var err error
		if sets[i], err = digitdata.Read(path); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	pixels, err := Train("pixels", sets[0], progress)
	if err != nil {
		return nil, err
	}
	strokes, err := Strokes(slices.Concat(sets...), progress)
	if err != nil {
		return nil, err
	}
	return map[string][]byte{"models/digit/pixels.blob": pixels.Encode(), "models/digit/strokes.blob": strokes.Encode()}, nil
}
