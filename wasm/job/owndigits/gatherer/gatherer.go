// Package gatherer is the worker's side of package owndigits. It stands apart so
// that the lab does not link the readers of digits.
package gatherer

import (
	"compress/gzip"
	"fmt"
	"slices"

	"bayeslab/models/digitdata"
	"bayeslab/models/digitlab"
	"bayeslab/models/say"
	"bayeslab/wasm/job"
)

const (
	leastDigits = 10
	mostDigits  = 200_000
	largestFile = 400 << 20
)

var errTooMany = say.Error("owndigits:too-many", mostDigits, largestFile>>20)

// Run does the job.
func Run(request job.Request, send func(parts ...[]byte)) error {
	examples, notes, err := gather(request.Files)
	if err != nil {
		return err
	}
	if len(examples) < leastDigits {
		return say.Error("owndigits:too-few", leastDigits, len(examples), notes)
	}
	training, test := digitlab.HoldBack(examples)
	parts := [][]byte{[]byte(notes), fmt.Appendln(nil, len(training), len(test))}
	for _, half := range [][]digitlab.Example{training, test} {
		for part := range slices.Chunk(half, digitlab.PartSize) {
			packed, err := digitlab.Pack(part, gzip.BestSpeed)
			if err != nil {
				return err
			}
			parts = append(parts, packed)
		}
	}
	send(parts...)
	return nil
}

func gather(files []job.File) (examples []digitlab.Example, notes string, err error) {
	if slices.ContainsFunc(files, func(f job.File) bool { return f.Size() > largestFile }) {
		return nil, "", errTooMany
	}
	var unlabelled, unreadable int
	var firstBad digitdata.Item
	for items := range digitdata.Files(job.Folder(files, func(int) {})) {
		for i := range items {
			switch item := &items[i]; {
			case item.Err != nil:
				if unreadable++; unreadable == 1 {
					firstBad = *item
				}
			case item.Label == digitdata.NoLabel:
				unlabelled++
			case len(examples) == mostDigits:
				return nil, "", errTooMany
			default:
				examples = append(examples, digitlab.Example{Label: uint8(item.Label), Grid: item.Grid})
			}
		}
	}
	if unlabelled > 0 {
		notes = say.Text("owndigits:unlabelled", unlabelled)
	}
	if unreadable > 0 {
		notes = say.Sentences(notes, say.Text("owndigits:unreadable", unreadable, firstBad.Name, firstBad.Err))
	}
	return examples, notes, nil
}
