// Package digits is the recipe of the shipped digit models: the data that each
// learns from. Its tests hold them to their published accuracy.
package digits

import (
	"fmt"
	"path/filepath"
	"slices"

	"bayeslab/tools/internal/digitdata"
	"bayeslab/tools/internal/digittrain"
)

// Blobs trains the embedded models on the training parts of MNIST and of the
// sets in dataDir, and returns each blob by its path in the repository.
func Blobs(mnistDir, dataDir string, progress digittrain.Progress) (map[string][]byte, error) {
	paths := []string{
		filepath.Join(mnistDir, "train-images-idx3-ubyte.gz"),
		filepath.Join(dataDir, "pendigits", "DataSource", "pendigits-orig-tra.txt"),
	}
	sets := make([][]digitdata.Item, len(paths))
	for i, path := range paths {
		var err error
		if sets[i], err = digitdata.Read(path); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	pixels, err := digittrain.Train("pixels", sets[0], progress)
	if err != nil {
		return nil, err
	}
	strokes, err := digittrain.Strokes(slices.Concat(sets...), &outlines, progress)
	if err != nil {
		return nil, err
	}
	return map[string][]byte{"models/digit/pixels.blob": pixels.Encode(), "models/digit/strokes.blob": strokes.Encode()}, nil
}
