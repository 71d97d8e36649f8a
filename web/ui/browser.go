// Package ui is what every view uses: controls, formats, and the part of the browser that they all need.
package ui

//go:generate go tool vugugen -skip-go-mod -skip-main -s

import "io"

// Updater lets a goroutine change the components. Each view's Browser interface
// embeds it, and adds what else that view asks of the outside.
//
// A method that waits must be called from a goroutine of its own, never from an
// event handler, and that goroutine touches the components only inside Update.
type Updater interface {
	// Update runs change while nothing else uses the components, then renders them.
	Update(change func())
}

// File is a file that the visitor chose, dropped or pasted.
type File interface {
	Name() string
	Size() int64
	// Open returns a reader, from the start, whose reads wait.
	Open() io.Reader
}
