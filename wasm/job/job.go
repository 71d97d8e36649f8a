// Package job is what the page and its worker say to each other. It is plain
// Go, so a job can be tested without a browser.
//
// Each kind of job has a package below this one, which holds its name and its
// messages, and a line in wasm/worker/jobs.go.
package job

import "io"

// File is a file that the visitor chose, dropped or pasted.
type File interface {
	Name() string
	// Path starts with the name of the file or folder that was chosen, and has slashes.
	Path() string
	Size() int64
	// ReadAt waits, so the page must not call it from an event handler.
	io.ReaderAt
}

// Open returns a reader of a file from its start. It reads even an empty file, which may have an error to give.
func Open(file File) io.Reader { return io.NewSectionReader(file, 0, max(file.Size(), 1)) }

// Request asks the worker for a job.
type Request struct {
	Name  string
	Input [][]byte
	Files []File
}

// Func does a job, and sends the page its progress and results as it goes.
// To cancel a job, the page ends the whole worker.
type Func func(request Request, send func(parts ...[]byte)) error
