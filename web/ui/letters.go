package ui

import (
	"io"

	"bayeslab/models/email/mailbox"
	"bayeslab/models/folder"
	"bayeslab/wasm/job"
)

// Mailbox returns the mail in files, and tells progress of each run of bytes. Reading it waits.
func Mailbox(files []File, progress func(bytes int)) *mailbox.Box {
	listed := make([]folder.File, len(files))
	for i, file := range files {
		listed[i] = folder.File{Name: file.Name(), Path: file.Path(), Open: func() (io.ReadCloser, error) {
			return io.NopCloser(countingReader{job.Open(file), progress}), nil
		}}
	}
	return mailbox.New(listed)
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
