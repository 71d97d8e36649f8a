package digitdata

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// readFolder reads every file below root, in the order of their names.
func readFolder(root string) ([]Item, error) {
	var paths []string
	err := fs.WalkDir(os.DirFS(root), ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case path != "." && isClutter(entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case !entry.IsDir() && !isClutter(entry.Name()):
			paths = append(paths, filepath.Join(root, path))
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	files := make([][]Item, len(paths))
	Each(len(paths), func(i int) {
		var err error
		if files[i], err = readFile(paths[i]); err != nil && !errors.Is(err, errLabelsOnly) {
			files[i] = []Item{{Name: paths[i], Label: NoLabel, Err: err}}
		}
	})
	items := slices.Concat(files...)
	if len(items) == 0 {
		return nil, errors.New("the folder holds no digits")
	}
	return items, nil
}

// isClutter reports whether name is one that operating systems leave in folders.
func isClutter(name string) bool {
	return strings.HasPrefix(name, ".") || slices.Contains([]string{"thumbs.db", "desktop.ini", "__macosx"}, strings.ToLower(name))
}

// labelByFolder gives unlabelled items the digit, if any, that their file's folder is named after.
func labelByFolder(path string, items []Item) {
	path, err := filepath.Abs(path)
	folder := filepath.Base(filepath.Dir(path))
	if err != nil || len(folder) != 1 || folder[0] < '0' || folder[0] > '9' {
		return
	}
	for i := range items {
		if items[i].Label == NoLabel && items[i].Err == nil {
			items[i].Label = int(folder[0] - '0')
		}
	}
}
