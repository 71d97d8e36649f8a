package digitdata

import (
	"errors"
	"path"
	"slices"

	"bayeslab/models/folder"
)

// readFolder reads a folder's files on all cores.
func readFolder(listed []folder.File) ([]Item, error) {
	files := make([][]Item, len(listed))
	Each(len(listed), func(i int) {
		var err error
		if files[i], err = readFile(listed[i]); err != nil && !errors.Is(err, errLabelsOnly) {
			files[i] = []Item{{Name: listed[i].Name, Label: NoLabel, Err: err}}
		}
	})
	items := slices.Concat(files...)
	if len(items) == 0 {
		return nil, errors.New("the folder holds no digits")
	}
	return items, nil
}

// labelByFolder gives unlabelled items the digit, if any, that their file's folder is named after.
func labelByFolder(file folder.File, items []Item) {
	name := path.Base(path.Dir(path.Join(file.Above, file.Path)))
	if len(name) != 1 || name[0] < '0' || name[0] > '9' {
		return
	}
	for i := range items {
		if items[i].Label == NoLabel && items[i].Err == nil {
			items[i].Label = int(name[0] - '0')
		}
	}
}
