// Package ui is what every view uses: controls, formats, and the part of the browser that they all need.
package ui

//go:generate go tool vugugen -skip-go-mod -skip-main -s

import "bayeslab/wasm/job"

// Updater lets a goroutine change the components. Each view's Browser interface
// embeds it, and adds what else that view asks of the outside.
//
// A method that waits must be called from a goroutine of its own, never from an
// event handler, and that goroutine touches the components only inside Update.
type Updater interface {
	// Update runs change while nothing else uses the components, then renders them.
	Update(change func())
	// Yield waits while the browser paints and takes input.
	Yield()
}

// Focuser moves the keyboard's focus, for when the control that had it goes away.
type Focuser interface {
	// Focus focuses an element, and so brings it into sight, after the next render.
	Focus(id string)
}

// Worker runs long jobs off the main thread.
type Worker interface {
	// Start begins a job, and does not wait. receive gets each thing that the job sends, and
	// done how it ended. Both run inside Update, and neither runs after cancel is called.
	Start(request job.Request, receive func(parts [][]byte), done func(error)) (cancel func())
}

// File is a file that the visitor chose, dropped or pasted.
type File = job.File
