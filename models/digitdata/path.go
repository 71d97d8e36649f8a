//go:build !js

package digitdata

import (
	"slices"

	"bayeslab/models/folder/disk"
	"bayeslab/models/say"
)

// Read returns the digits at path in order; "-" is standard input. A bad row,
// or a bad file in a folder, is an Item with Err set, and the rest are still
// read, on all cores. Neither kind of error repeats the name.
func Read(path string) ([]Item, error) {
	listed := disk.Files(path)
	if listed[0].IsChosen() {
		return source(Load).readFile(listed[0])
	}
	files := make([][]Item, len(listed))
	Each(len(listed), func(i int) { files[i] = source(Load).readOneOfMany(listed[i]) })
	items := slices.Concat(files...)
	if len(items) == 0 {
		return nil, say.Error("digitdata:empty-folder")
	}
	return items, nil
}

// Parse is Read for the unzipped content of the file called name.
func Parse(name string, data []byte) ([]Item, error) { return source(Load).items(name, data) }

// Load returns a file's content, unzipped.
func Load(path string) ([]byte, error) { return load(disk.Files(path)[0]) }
