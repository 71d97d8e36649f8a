package job

import (
	"bufio"
	"bytes"
	"io"
	"sync"

	"bayeslab/models/folder"
)

// Each read is a round trip to the browser, so a large file is read in large pieces, and small files many at a time.
const (
	pieceSize    = 1 << 20
	filesAtATime = 64
	smallFile    = 128 << 10
)

// Folder returns files as the readers under models/ take them, in the same order. It tells progress of each run of bytes.
func Folder(files []File, progress func(bytes int)) []folder.File {
	ahead := readAhead{files: files}
	listed := make([]folder.File, len(files))
	for i, file := range files {
		listed[i] = folder.File{Name: file.Path(), Path: file.Path(), Open: func() (io.ReadCloser, error) {
			return io.NopCloser(countingReader{ahead.open(i), progress}), nil
		}}
	}
	return listed
}

// readAhead holds the contents of the small files among some that follow each other.
type readAhead struct {
	files    []File
	first    int
	contents [][]byte // nil for a file that is large, or could not be read
}

func (r *readAhead) open(i int) io.Reader {
	if i < r.first || i >= r.first+len(r.contents) {
		r.fill(i)
	}
	if content := r.contents[i-r.first]; content != nil {
		return bytes.NewReader(content)
	}
	return bufio.NewReaderSize(Open(r.files[i]), pieceSize)
}

func (r *readAhead) fill(first int) {
	r.first, r.contents = first, make([][]byte, min(filesAtATime, len(r.files)-first))
	var waiting sync.WaitGroup
	for i := range r.contents {
		if file := r.files[first+i]; file.Size() > 0 && file.Size() <= smallFile {
			waiting.Go(func() {
				content := make([]byte, file.Size())
				if n, _ := file.ReadAt(content, 0); n == len(content) {
					r.contents[i] = content
				}
			})
		}
	}
	waiting.Wait()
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
