package digittrain

import (
	"bayeslab/models/digit"
	"bayeslab/models/digitdata"
)

// CountedStyles returns what Strokes starts from: styles that are found by clustering
// and estimated by counting, with no gradient descent, and no examples but items.
func CountedStyles(items []digitdata.Item) (*digit.Model, error) {
	examples := make([]example, len(items))
	for i := range items {
		examples[i] = example{class: items[i].Label, grid: &items[i].Grid}
	}
	return digit.FromStyles(firstMixture(&stream{examples: examples}).rounded(), calibratedScale)
}
