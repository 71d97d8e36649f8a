//go:build js

package bridge

import (
	"cmp"
	"errors"
	"io"
	"strings"
	"syscall/js"

	"bayeslab/models/say"
)

// File is a job.File.
type File struct {
	Handle js.Value // JavaScript's File
	Err    error    // why it could not be opened; reading gives this too
	path   string
	size   int64
}

// NewFile wraps JavaScript's File. Without a path, it has the one that the file chooser gave it.
func NewFile(handle js.Value, path string) File {
	if path == "" {
		path = cmp.Or(handle.Get("webkitRelativePath").String(), handle.Get("name").String())
	}
	return File{Handle: handle, path: path, size: int64(handle.Get("size").Float())}
}

// UnopenedFile stands for a file or folder that the browser lists but will not hand over.
func UnopenedFile(path string, err error) File { return File{Err: err, path: path} }

// Path implements job.File.
func (f File) Path() string { return f.path }

// Name implements job.File.
func (f File) Name() string { return f.path[strings.LastIndexByte(f.path, '/')+1:] }

// Size implements job.File.
func (f File) Size() int64 { return f.size }

// ReadAt implements job.File.
func (f File) ReadAt(p []byte, offset int64) (int, error) {
	if f.Err != nil {
		return 0, f.Err
	}
	if offset >= f.Size() {
		return 0, io.EOF
	}
	buffer, err := Await(f.Handle.Call("slice", offset, offset+int64(len(p))).Call("arrayBuffer"))
	if err != nil {
		return 0, explainUnread(err)
	}
	array := global.Get("Uint8Array").New(buffer)
	defer Free(array)
	n := js.CopyBytesToGo(p, array)
	if n < len(p) {
		return n, io.EOF
	}
	return n, nil
}

// explainUnread names the cause: a browser refuses a file that is no longer as it was when chosen.
func explainUnread(err error) error {
	if exception, _ := errors.AsType[Exception](err); exception.Name == "NotReadableError" || exception.Name == "NotFoundError" {
		return say.Error("browser:file-changed")
	}
	return say.Error("browser:file-unread", err)
}
