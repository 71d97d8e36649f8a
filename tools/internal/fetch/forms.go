package fetch

import (
	"io/fs"
	"os"
	"path/filepath"
)

// forms is scans of digits cut from forms. docs/data.md credits it.
var forms = dataSet{
	name:     "forms",
	origin:   everyThird{gitCommit{"https://github.com/KhoaTryHard/handwritten-digit-recognition", "9c92160471966a63a68527fb9ca42c73f1d354ee"}},
	patterns: []string{"my_digits_new/train/[0-9]/*.jpg"},
	sha256:   "1e9f43d870a5b5ae50f63cf7cc32e70943a813a25f8616bab4fb08b3147703e0",
}

// everyThird keeps the first of an origin's files, the fourth and so on, in the order of their paths.
type everyThird struct{ origin }

func (o everyThird) download(dir string, patterns []string) error {
	if err := o.origin.download(dir, patterns); err != nil {
		return err
	}
	files := 0
	return filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		if files++; files%3 == 1 {
			return nil
		}
		return os.Remove(path)
	})
}
