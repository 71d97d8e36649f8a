// Package safefile replaces the files that a person has made, whole or not at all.
//
//	if err := safefile.Check(path); err != nil { ... } // before the long work
//	err := safefile.Write(path, data)
//
// Writers take turns through a hidden lock file, and write a hidden draft that
// then takes the file's name. A killed writer leaves both behind, and whoever
// comes next removes them.
package safefile

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
)

// The permissions of a new file. The umask narrows them.
const (
	Private fs.FileMode = 0o600
	Public  fs.FileMode = 0o666
)

// Check returns the error that writing to path would meet, and changes nothing.
func Check(path string) error {
	return takeTurn(path, func(target) error { return nil })
}

// Write makes data the content of the file at path, which is Public if it is new.
func Write(path string, data []byte) error {
	return Update(path, Public, func() ([]byte, error) { return data, nil })
}

// Update replaces the file at path with what content returns, unless that is nil.
// Other writers wait meanwhile, so content may read the file. A new file gets the
// permissions perm, and an old one never gains any.
func Update(path string, perm fs.FileMode, content func() ([]byte, error)) error {
	return takeTurn(path, func(t target) error {
		data, err := content()
		if err != nil || data == nil {
			return err
		}
		if old, err := os.Stat(t.path); err == nil {
			perm = old.Mode().Perm()
		}
		if err := t.replace(data, perm); err != nil {
			return fmt.Errorf("%s was left as it was: %w", path, cause(err))
		}
		return nil
	})
}

// Tidy removes what a killed writer left beside path, if it can.
func Tidy(path string) {
	if t, err := resolve(path); err == nil {
		if _, err := os.Lstat(t.draft()); err == nil {
			_ = Check(path) // a reader need not be allowed to write
		}
	}
}

// target is a file that may be replaced, or made.
type target struct{ path string }

func (t target) beside(suffix string) string {
	return filepath.Join(filepath.Dir(t.path), "."+filepath.Base(t.path)+suffix)
}

func (t target) draft() string { return t.beside(".draft") }

// resolve follows path's links, and refuses what must not be replaced. Renaming
// asks only the folder's permission, so the file's own is checked here.
func resolve(path string) (target, error) {
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		return target{path}, nil
	}
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return target{}, fmt.Errorf("%s is a link to a file that does not exist", path)
	case err != nil:
		return target{}, err
	case !info.Mode().IsRegular():
		return target{}, fmt.Errorf("%s is not an ordinary file", path)
	case isReadOnly(info):
		return target{}, fmt.Errorf("%s is read-only", path)
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return target{}, err
	}
	resolved, err := filepath.EvalSymlinks(path)
	return target{resolved}, errors.Join(err, file.Close())
}

// isReadOnly heeds the owner's wish even for an administrator, whom the system would let through.
func isReadOnly(info fs.FileInfo) bool { return info.Mode()&0o222 == 0 }

func takeTurn(path string, work func(target) error) error {
	t, err := resolve(path)
	if err != nil {
		return err
	}
	if folder, err := os.Stat(filepath.Dir(t.path)); err != nil {
		return err
	} else if isReadOnly(folder) && runtime.GOOS != "windows" { // where the mark means nothing on a folder
		return fmt.Errorf("the folder of %s is read-only", path)
	}
	unlock, err := lock(t.beside(".lock"))
	if err != nil {
		return fmt.Errorf("cannot write in the folder of %s: %w", path, cause(err))
	}
	defer unlock()
	if err := os.Remove(t.draft()); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return work(t)
}

func (t target) replace(data []byte, perm fs.FileMode) error {
	draft, err := os.OpenFile(t.draft(), os.O_WRONLY|os.O_CREATE|os.O_EXCL, perm)
	if err != nil {
		return err
	}
	defer os.Remove(t.draft()) //nolint:errcheck // if all went well, it is gone
	_, err = draft.Write(data)
	// Without Sync, a power cut could leave the name on an empty file.
	if err := cmp.Or(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(t.draft(), t.path)
}

// cause strips from err the name of a hidden file, which would only puzzle.
func cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
