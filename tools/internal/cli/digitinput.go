package cli

import (
	"iter"
	"runtime"
	"slices"

	"bayeslab/models/digitdata"
)

const digitLabelHelp = `put pictures in folders named 0 to 9, give each line of a stroke file a "label", or keep an IDX file's labels beside it`

// readDigits returns the digits at path. A path that cannot be read is one item with its error.
func readDigits(path string) []digitdata.Item {
	items, err := digitdata.Read(path)
	if err != nil {
		return []digitdata.Item{{Name: path, Label: digitdata.NoLabel, Err: err}}
	}
	return items
}

// digitBatches yields the digits under paths in order, reading a file on each core.
func digitBatches(paths []string) iter.Seq[[]digitdata.Item] {
	return func(yield func([]digitdata.Item) bool) {
		for group := range slices.Chunk(paths, runtime.GOMAXPROCS(0)) {
			files := make([][]digitdata.Item, len(group))
			digitdata.Each(len(group), func(i int) { files[i] = readDigits(group[i]) })
			for _, items := range files {
				if !yield(items) {
					return
				}
			}
		}
	}
}

// labelledDigits returns the digits under paths that can be read and have a label.
func (c *console) labelledDigits(paths []string) ([]digitdata.Item, error) {
	var all []digitdata.Item
	var skipped unlabelled
	for items := range digitBatches(paths) {
		items = slices.DeleteFunc(items, func(item digitdata.Item) bool {
			if item.Err != nil {
				c.fail(place{File: item.Name}, item.Err)
			} else if item.Label == digitdata.NoLabel {
				skipped.add(place{File: item.Name})
			}
			return item.Err != nil || item.Label == digitdata.NoLabel
		})
		if all == nil {
			all = items // MNIST is too large to copy lightly
		} else {
			all = append(all, items...)
		}
	}
	return all, skipped.report(c, len(all), "digit", digitLabelHelp)
}
