// Package fetch gets the public data sets on which the shipped models are
// trained. Each is pinned, verified by SHA-256 whenever it is asked for, and kept
// in the user's cache folder, so only the first call needs the network.
package fetch

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/gofrs/flock"
)

// Data tells where the data sets are.
type Data struct {
	Dir          string // holds <name>/<path in its repository> for each set that comes from git
	MNIST        string // holds the four gzipped IDX files
	SpamAssassin string // holds easy-ham-1/, spam-1/ and the rest
}

// MNIST returns the folder that holds MNIST's four gzipped IDX files.
func MNIST() (dir string, err error) { return mnist.find("", io.Discard) }

// SpamAssassin returns the folder that holds the corpus's easy-ham-1/, spam-1/ and the rest.
func SpamAssassin() (dir string, err error) {
	dir, err = spamAssassin.find("", io.Discard)
	return filepath.Join(dir, "data"), err
}

// All returns every data set, and tells log of each download. If dataDir is not
// empty, it must already hold the sets that come from git, and may hold mnist/
// and spamassassin/; it is verified, and never written to.
func All(dataDir string, log io.Writer) (data Data, err error) {
	data.Dir = dataDir
	for _, set := range slices.Concat(gitSets, []dataSet{forms}, recentSets()) {
		if dataDir != "" {
			err = set.verify(filepath.Join(dataDir, set.name))
		} else if data.Dir, err = cacheDir(); err == nil {
			_, err = set.find("", log)
		}
		if err != nil {
			return Data{}, err
		}
	}
	if data.MNIST, err = mnist.find(dataDir, log); err != nil {
		return Data{}, err
	}
	dir, err := spamAssassin.find(dataDir, log)
	data.SpamAssassin = filepath.Join(dir, "data")
	return data, err
}

func cacheDir() (string, error) {
	dir, err := os.UserCacheDir()
	return filepath.Join(dir, "bayeslab", "data"), err
}

// find returns the set's verified folder: the one in dataDir if there is one,
// else the cache's, downloaded if it is missing or has changed.
func (s dataSet) find(dataDir string, log io.Writer) (string, error) {
	if own := filepath.Join(dataDir, s.name); dataDir != "" {
		if _, err := os.Stat(own); err == nil {
			return own, s.verify(own)
		}
	}
	cache, err := cacheDir()
	if err != nil {
		return "", err
	}
	dir := filepath.Join(cache, s.name)
	if s.verify(dir) == nil {
		return dir, nil
	}
	if err := s.install(dir, log); err != nil {
		return "", fmt.Errorf("fetching %s: %w", s.name, err)
	}
	return dir, nil
}

// install downloads the set beside dir and moves it there once it is verified.
func (s dataSet) install(dir string, log io.Writer) error {
	if err := os.MkdirAll(filepath.Dir(dir), 0o755); err != nil {
		return err
	}
	lock := flock.New(dir + ".lock") // packages' tests run side by side
	if err := lock.Lock(); err != nil {
		return err
	}
	defer lock.Unlock() //nolint:errcheck // the process's end also releases it
	if s.verify(dir) == nil {
		return nil
	}

	fmt.Fprintf(log, "Fetching %s\n", s.name)
	partial := dir + ".partial"
	if err := os.RemoveAll(partial); err != nil {
		return err
	}
	if err := os.Mkdir(partial, 0o755); err != nil {
		return err
	}
	if err := s.origin.download(partial, s.patterns); err != nil {
		return err
	}
	if err := s.verify(partial); err != nil {
		return err
	}
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	return os.Rename(partial, dir)
}
