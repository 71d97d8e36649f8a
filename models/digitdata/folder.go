package digitdata

import (
	"errors"
	"io/fs"
	"iter"
	"path"
	"slices"

	"bayeslab/models/folder"
)

// Files yields the digits of each file that counts, one file after another. It touches
// no disk: an IDX file's labels must be among the files.
func Files(files []folder.File) iter.Seq[[]Item] {
	among := source(func(name string) ([]byte, error) {
		if i := slices.IndexFunc(files, func(f folder.File) bool { return f.Name == name }); i >= 0 {
			return load(files[i])
		}
		return nil, fs.ErrNotExist
	})
	return func(yield func([]Item) bool) {
		for _, file := range folder.Contents(files) {
			if !yield(among.readOneOfMany(file)) {
				return
			}
		}
	}
}

// readOneOfMany makes an item of a file's error, and passes over a file of labels.
func (s source) readOneOfMany(file folder.File) []Item {
	items, err := s.readFile(file)
	if err != nil && !errors.Is(err, errLabelsOnly) {
		return []Item{{Name: file.Name, Label: NoLabel, Err: err}}
	}
	return items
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
