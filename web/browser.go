package web

import (
	"image"
	"io"
)

// Browser is everything that the components ask of the outside.
//
// A method that waits must be called from a goroutine of its own, never from an
// event handler, and that goroutine touches the components only inside Update.
type Browser interface {
	// Update runs change while nothing else uses the components, then renders them.
	Update(change func())
	// SetMailText fills the text box, which Vugu must not bind.
	SetMailText(text string)
	// Download offers data as a file.
	Download(name string, data []byte)

	// Load waits for the value stored under key, which is nil if there is none.
	Load(key string) ([]byte, error)
	// Store replaces the value under key with edit's result, in one transaction
	// that other tabs cannot come between, and waits until that is durable.
	// If edit fails, nothing is stored.
	Store(key string, edit func(old []byte) ([]byte, error)) error
}

// File is a file that the visitor chose, dropped or pasted.
type File interface {
	Name() string
	Size() int64
	// Open returns a reader, from the start, whose reads wait.
	Open() io.Reader
	// Picture waits for the file's pixels, turned upright.
	Picture() (image.Image, error)
}
