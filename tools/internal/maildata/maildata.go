// Package maildata finds the messages in files, folders, Maildirs, mboxes
// (gzipped or not) and standard input, in a stable order.
package maildata

import (
	"errors"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/klauspost/compress/gzip"

	"bayeslab/models/email"
	"bayeslab/models/email/mailbox"
	"bayeslab/models/spam"
)

// Item is one message, or the reason why there is none.
type Item struct {
	File   string
	Number int        // its place in a mailbox of several, from 1; otherwise 0
	Label  spam.Label // what its folder or file is named for; Unsure if neither
	Raw    []byte
	Err    error
}

// Read parses the item. It is the slow step, so callers may spread it over cores.
func (item Item) Read() (*email.Message, error) {
	if item.Err != nil {
		return nil, item.Err
	}
	return email.Read(item.Raw)
}

// Walk yields every message under paths, where "-" stands for stdin.
func Walk(paths []string, stdin io.Reader) iter.Seq[Item] {
	return func(yield func(Item) bool) {
		w := walker{yield: yield}
		for _, path := range paths {
			before := w.yielded
			if path == "-" {
				w.mailbox(path, stdin)
			} else {
				w.path(path, nil)
			}
			if w.yielded == before {
				w.fail(path, errors.New("the folder holds no mail"))
			}
		}
	}
}

type walker struct {
	yield   func(Item) bool
	yielded int
	stopped bool
}

func (w *walker) emit(item Item) {
	w.yielded++
	w.stopped = w.stopped || !w.yield(item)
}

func (w *walker) fail(path string, err error) {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err // the item already names the file
	}
	w.emit(Item{File: path, Err: err})
}

// path reads a file or folder that lies within the given folders.
func (w *walker) path(path string, within []fs.FileInfo) {
	if w.stopped {
		return
	}
	info, err := os.Stat(path)
	switch {
	case err != nil:
		w.fail(path, err)
	case info.IsDir():
		// A link may lead back up.
		if !slices.ContainsFunc(within, func(outer fs.FileInfo) bool { return os.SameFile(outer, info) }) {
			w.folder(path, append(within, info))
		}
	case info.Mode().IsRegular() || within == nil:
		w.file(path, 0)
	}
}

func (w *walker) folder(dir string, within []fs.FileInfo) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		w.fail(dir, err)
	}
	inMaildir := isMaildir(dir)
	for _, entry := range entries {
		name := entry.Name()
		path := filepath.Join(dir, name)
		switch {
		case inMaildir && name != "cur" && name != "new" && !isMaildir(path): // tmp/ and the server's indexes
		case !inMaildir && email.IsClutter(name):
		case entry.Type().IsRegular() && !w.stopped:
			w.file(path, syscall.O_NONBLOCK) // which means nothing to a regular file, and spares Go four system calls
		default:
			w.path(path, within)
		}
	}
}

func isMaildir(dir string) bool {
	for _, part := range []string{"cur", "new"} {
		if info, err := os.Stat(filepath.Join(dir, part)); err != nil || !info.IsDir() {
			return false
		}
	}
	return true
}

func (w *walker) file(path string, flag int) {
	file, err := os.OpenFile(path, os.O_RDONLY|flag, 0)
	if err != nil {
		w.fail(path, err)
		return
	}
	defer file.Close() //nolint:errcheck // it was only read
	if !strings.EqualFold(filepath.Ext(path), ".gz") {
		w.mailbox(path, file)
	} else if unzipped, err := gzip.NewReader(file); err != nil {
		w.fail(path, err)
	} else {
		w.mailbox(path, unzipped)
	}
}

func (w *walker) mailbox(path string, source io.Reader) {
	box, label := mailbox.NewSplitter(source), labelOf(path)
	for number := 1; !w.stopped; number++ {
		raw, err := box.Next()
		if errors.Is(err, io.EOF) {
			return
		}
		item := Item{File: path, Label: label, Raw: raw, Err: err}
		if number > 1 || box.More() {
			item.Number = number
		}
		w.emit(item)
	}
}
