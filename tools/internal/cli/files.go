package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"

	"bayeslab/models/digit"
	"bayeslab/models/profile"
	"bayeslab/models/spam"
)

// digitModel returns the digit model that the flags choose, as taught.
func (m *modelFlags) digitModel() (*digit.Model, error) {
	return loadModel(m, digit.Names, digit.Shipped, digit.Decode, (*profile.Profile).Digits)
}

// mailModel returns the mail model that the flags choose, as taught.
func (m *modelFlags) mailModel() (*spam.Model, error) {
	return loadModel(m, spam.Names, spam.Shipped, spam.Decode, (*profile.Profile).Mail)
}

func loadModel[Model any](m *modelFlags, names []string, shipped func(string) (Model, error),
	decode func([]byte) (Model, error), taught func(*profile.Profile, Model) Model,
) (model Model, err error) {
	if m.model = cmp.Or(m.model, names[0]); slices.Contains(names, m.model) {
		model, err = shipped(m.model)
	} else if model, err = decodeFile(m.model, decode); errors.Is(err, fs.ErrNotExist) {
		err = misuse("%q is neither a file nor one of the models %s", m.model, strings.Join(names, ", "))
	}
	if err != nil || m.profile == "" {
		return model, err
	}
	p, err := decodeFile(m.profile, profile.Decode)
	if err != nil {
		return model, err
	}
	return taught(p, model), nil
}

// decodeFile reads a model or a profile.
func decodeFile[T any](path string, decode func([]byte) (T, error)) (decoded T, err error) {
	file, err := os.Open(path)
	if err != nil {
		return decoded, err
	}
	defer file.Close() //nolint:errcheck // it was only read
	// No model is as large as the largest profile, and a byte more shows the excess.
	data, err := io.ReadAll(io.LimitReader(file, profile.MaxSize+1))
	if err != nil {
		return decoded, err
	}
	if decoded, err = decode(data); err != nil {
		err = fmt.Errorf("%s: %w", path, err)
	}
	return decoded, err
}

// checkWritable finds a mistyped output path before the long work, not after it.
func checkWritable(path string) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not an ordinary file", path)
	}
	_, err := os.Stat(filepath.Dir(path))
	return err
}

// writePublic replaces a file at once, so that a killed command leaves the old one.
func writePublic(path string, data []byte) error {
	if err := atomic.WriteFile(path, bytes.NewReader(data)); err != nil {
		return err
	}
	return os.Chmod(path, 0o644)
}

// readProfile reads a profile that is about to be changed, and need not exist yet.
func readProfile(path string) (*profile.Profile, error) {
	if err := checkWritable(path); err != nil {
		return nil, err
	}
	p, err := decodeFile(path, profile.Decode)
	if errors.Is(err, fs.ErrNotExist) {
		return &profile.Profile{}, nil
	}
	return p, err
}

// updateProfile reads, changes and replaces a profile while other commands wait.
// A new one is readable only by its owner.
func updateProfile(path string, change func(*profile.Profile) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	// The profile's own file is replaced, so the lock needs another.
	lock := flock.New(filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+".lock"))
	if err := lock.Lock(); err != nil {
		return fmt.Errorf("locking %s: %w", path, err)
	}
	defer lock.Unlock() //nolint:errcheck // the process's end also releases it

	p, err := readProfile(path)
	if err != nil {
		return err
	}
	if err := change(p); err != nil {
		return err
	}
	return atomic.WriteFile(path, bytes.NewReader(p.Encode()))
}
