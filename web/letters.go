package web

import (
	"errors"
	"io"
	"iter"

	"bayeslab/models/email"
)

// letter is one message of a file, not yet read, or the reason why it cannot be.
type letter struct {
	file string
	raw  []byte
	err  error
}

func (l letter) read() (*email.Message, error) {
	if l.err != nil {
		return nil, l.err
	}
	return email.Read(l.raw)
}

// letters streams the messages in files, and tells progress of each run of bytes. It waits.
func letters(files []File, progress func(bytes int)) iter.Seq[letter] {
	return func(yield func(letter) bool) {
		for _, file := range files {
			if len(files) > 1 && email.IsClutter(file.Name()) {
				continue // it came along with a folder
			}
			box := email.NewMailbox(countingReader{file.Open(), progress})
			for more := true; more; {
				raw, err := box.Next()
				if errors.Is(err, io.EOF) {
					break
				}
				if !yield(letter{file.Name(), raw, err}) {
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
