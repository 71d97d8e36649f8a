package ui

import (
	"errors"
	"io"
	"iter"

	"bayeslab/models/email"
	"bayeslab/models/email/mailbox"
	"bayeslab/wasm/job"
)

// Letter is one message of a file, not yet read, or the reason why it cannot be.
type Letter struct {
	File string
	raw  []byte
	err  error
}

// Read reads the message.
func (l Letter) Read() (*email.Message, error) {
	if l.err != nil {
		return nil, l.err
	}
	return email.Read(l.raw)
}

// Letters streams the messages in files, and tells progress of each run of bytes. It waits.
func Letters(files []File, progress func(bytes int)) iter.Seq[Letter] {
	return func(yield func(Letter) bool) {
		for _, file := range files {
			if len(files) > 1 && email.IsClutter(file.Name()) {
				continue // it came along with a folder
			}
			box := mailbox.NewSplitter(countingReader{job.Open(file), progress})
			for more := true; more; {
				raw, err := box.Next()
				if errors.Is(err, io.EOF) {
					break
				}
				if !yield(Letter{file.Name(), raw, err}) {
					return
				}
				more = err == nil || errors.Is(err, email.ErrTooLarge)
			}
		}
	}
}

type countingReader struct {
	source io.Reader
	count  func(int)
}

func (r countingReader) Read(p []byte) (int, error) {
	n, err := r.source.Read(p)
	r.count(n)
	return n, err
}
