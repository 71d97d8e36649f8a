package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"bayeslab/models/blob"
	"bayeslab/models/digit"
	"bayeslab/models/profile"
	"bayeslab/models/spam"
	"bayeslab/tools/internal/safefile"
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
	p, err := openProfile(m.profile)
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

// checkOutput refuses, before the long work, a path that cannot take a file of the
// kind that decode reads, or that holds a file of another kind.
func checkOutput[T any](path string, decode func([]byte) (T, error)) error {
	if err := safefile.Check(path); err != nil {
		return err
	}
	if info, err := os.Stat(path); err == nil && info.Size() > 0 {
		if _, err := decodeFile(path, decode); errors.Is(err, blob.ErrForeign) {
			return fmt.Errorf("%w, so it is left as it is; name another file, or delete this one", err)
		}
	}
	return nil
}

// openProfile reads a profile, and removes any copy that a killed command left of it.
func openProfile(path string) (*profile.Profile, error) {
	safefile.Tidy(path)
	return decodeFile(path, profile.Decode)
}

// profileOrEmpty reads a profile that need not exist yet.
func profileOrEmpty(path string) (*profile.Profile, error) {
	p, err := decodeFile(path, profile.Decode)
	if errors.Is(err, fs.ErrNotExist) {
		return &profile.Profile{}, nil
	}
	return p, err
}

// updateProfile reads, changes and replaces a profile while other commands wait.
func updateProfile(path string, change func(*profile.Profile) error) error {
	return safefile.Update(path, safefile.Private, func() ([]byte, error) {
		p, err := profileOrEmpty(path)
		if err != nil {
			return nil, err
		}
		before := p.Encode()
		if err := change(p); err != nil {
			return nil, err
		}
		// An older file is not moved to the newest format for nothing.
		if after := p.Encode(); !bytes.Equal(after, before) || p.Len() == 0 {
			return after, nil
		}
		return nil, nil
	})
}
