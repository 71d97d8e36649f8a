package fetch

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io/fs"
	"os"
)

// dataSet is a pinned set of files.
type dataSet struct {
	name     string
	origin   origin
	patterns []string // globs for its files and folders, which git and path.Match read alike
	sha256   string   // see digest
}

func (s dataSet) verify(dir string) error {
	sum, files, err := digest(os.DirFS(dir), s.patterns)
	switch {
	case err != nil:
		return fmt.Errorf("verifying %s: %w", dir, err)
	case files == 0:
		return fmt.Errorf("%s does not hold the %s data set: there is no %s in it", dir, s.name, s.patterns[0])
	case sum != s.sha256:
		return fmt.Errorf("%s is not the pinned %s data set: its %d files have SHA-256 %s, not %s", dir, s.name, files, sum, s.sha256)
	}
	return nil
}

// digest hashes the lines that sha256sum would print for the files that match
// patterns, taken pattern by pattern and in the order of their names.
func digest(tree fs.FS, patterns []string) (sum string, files int, err error) {
	listing := sha256.New()
	addFile := func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(tree, path)
		fmt.Fprintf(listing, "%x  %s\n", sha256.Sum256(data), path)
		files++
		return err
	}
	for _, pattern := range patterns {
		matches, err := fs.Glob(tree, pattern)
		if err != nil {
			return "", 0, err
		}
		for _, match := range matches {
			if err := fs.WalkDir(tree, match, addFile); err != nil {
				return "", 0, err
			}
		}
	}
	return hex.EncodeToString(listing.Sum(nil)), files, nil
}
