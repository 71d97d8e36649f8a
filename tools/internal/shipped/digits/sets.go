package digits

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"bayeslab/models/digitdata"
)

// Set is a data set in three parts. Settings are chosen with a model that has
// seen only Training, by its results on Validation. The shipped model then
// learns from both, and never from Test.
type Set struct{ Training, Validation, Test []digitdata.Item }

// MNIST reads the IDX files in dir. The last sixth of its training set is for validation.
func MNIST(dir string) (s Set, err error) {
	if s.Training, err = read(dir, "train-images-idx3-ubyte.gz"); err != nil {
		return s, err
	}
	s.Training, s.Validation = s.Training[:50_000:50_000], s.Training[50_000:]
	s.Test, err = read(dir, "t10k-images-idx3-ubyte.gz")
	return s, err
}

// Pendigits reads the pen strokes under dataDir. Every third training writer is for validation.
func Pendigits(dataDir string) (s Set, err error) {
	dir := filepath.Join(dataDir, "pendigits", "DataSource")
	items, err := read(dir, "pendigits-orig-tra.txt")
	if err != nil {
		return s, err
	}
	for i := range items {
		if items[i].Writer%3 == 0 {
			s.Validation = append(s.Validation, items[i])
		} else {
			s.Training = append(s.Training, items[i])
		}
	}
	s.Test, err = read(dir, "pendigits-orig-tes.txt")
	return s, err
}

// Forms reads the scans under dataDir. They name no writers, but a writer's
// scans of a digit are numbered together. So each digit's scans are cut, in the
// order of their numbers, into ten runs: the third and eighth are for testing,
// and the first and seventh for validation.
func Forms(dataDir string) (s Set, err error) {
	parts := [10]*[]digitdata.Item{0: &s.Validation, 2: &s.Test, 6: &s.Validation, 7: &s.Test}
	for digit := range 10 {
		items, err := read(dataDir, filepath.Join("forms", "my_digits_new", "train", strconv.Itoa(digit)))
		if err != nil {
			return s, err
		}
		slices.SortFunc(items, func(a, b digitdata.Item) int { return cmp.Compare(serial(a.Name), serial(b.Name)) })
		for i := range items {
			part := cmp.Or(parts[len(parts)*i/len(items)], &s.Training)
			*part = append(*part, items[i])
		}
	}
	return s, nil
}

// serial returns the number in a name such as "Seven_full (14).jpg".
func serial(path string) int {
	n, _ := strconv.Atoi(strings.TrimSuffix(path[strings.LastIndex(path, "(")+1:], ").jpg")) // the names are pinned
	return n
}

func read(dir, name string) ([]digitdata.Item, error) {
	path := filepath.Join(dir, name)
	items, err := digitdata.Read(path)
	for i := range items {
		err = cmp.Or(err, items[i].Err)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return items, nil
}
