//go:build !js

// Package disk lists the files that the command is given, for mail and digits alike.
package disk

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"syscall"

	"bayeslab/models/folder"
)

// Files returns the file at path, or the files below it that count, in the order
// of their names; "-" is standard input. Links are followed. Pipes and devices
// are read only if they are named, since reading one may never end. What cannot
// be listed is a file that fails to open. No error repeats the name.
func Files(path string) []folder.File {
	if path == "-" {
		return []folder.File{{Name: path, Path: path, Open: func() (io.ReadCloser, error) { return io.NopCloser(os.Stdin), nil }}}
	}
	whole, err := filepath.Abs(path) // so that "." has a name
	chosen := folder.File{Name: path, Path: filepath.Base(whole), Above: filepath.Base(filepath.Dir(whole))}
	var l lister
	if err != nil {
		l.fail(chosen, err)
	} else if l.add(chosen, nil); len(l) == 0 {
		l.fail(chosen, errors.New("the folder holds no files"))
	}
	return l
}

type lister []folder.File

// add lists a file or folder that lies within the given folders.
func (l *lister) add(f folder.File, within []fs.FileInfo) {
	switch info, err := os.Stat(f.Name); {
	case err != nil:
		l.fail(f, err)
	case info.IsDir():
		isLoop := slices.ContainsFunc(within, func(outer fs.FileInfo) bool { return os.SameFile(outer, info) })
		if !isLoop && folder.MayHold(f.Path) {
			l.addFolder(f, append(within, info))
		}
	case info.Mode().IsRegular() || f.IsChosen():
		l.addFile(f, 0)
	}
}

func (l *lister) addFolder(dir folder.File, within []fs.FileInfo) {
	entries, err := os.ReadDir(dir.Name)
	if err != nil {
		l.fail(dir, err)
	}
	for _, entry := range entries {
		f := folder.File{Name: filepath.Join(dir.Name, entry.Name()), Path: dir.Path + "/" + entry.Name(), Above: dir.Above}
		if entry.Type().IsRegular() {
			l.addFile(f, syscall.O_NONBLOCK) // which means nothing to a regular file, and spares Go four system calls
		} else {
			l.add(f, within)
		}
	}
}

func (l *lister) addFile(f folder.File, flag int) {
	l.keep(f, func() (io.ReadCloser, error) {
		file, err := os.OpenFile(f.Name, os.O_RDONLY|flag, 0)
		if err != nil {
			return nil, withoutName(err)
		}
		return file, nil
	})
}

func (l *lister) fail(f folder.File, err error) {
	l.keep(f, func() (io.ReadCloser, error) { return nil, withoutName(err) })
}

func (l *lister) keep(f folder.File, open func() (io.ReadCloser, error)) {
	if f.Open = open; folder.Counts(f.Path) {
		*l = append(*l, f)
	}
}

func withoutName(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
