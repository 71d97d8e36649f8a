// Package digittrain builds digit models from labelled digits. The same digits
// in the same order give the same model, byte for byte, on any number of cores.
//
//	items, err := digitdata.Read("my-digits")
//	model, err := digittrain.Train("strokes", items, nil)
package digittrain

import (
	"errors"
	"fmt"

	"bayeslab/models/digit"
	"bayeslab/models/digitdata"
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
		return Strokes(items, usual, progress)
	}
	return digit.FromCounts(name, Count(items, digit.Measures{}))
}

// Count counts labelled items, on all cores.
func Count(items []digitdata.Item, measures digit.Measures) *digit.Counts {
	counts := &digit.Counts{Measures: measures}
	digitdata.Each(digit.Digits, func(d int) {
		for i := range items {
			if items[i].Label == d {
				counts.Add(d, &items[i].Grid)
			}
		}
	})
	return counts
}
