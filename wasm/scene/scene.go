// Package scene is what the app and the pad say to each other. The app posts
// the cells of an ink.Grid whenever they change, and the pad answers with these.
package scene

// The messages that the pad posts to the app.
const (
	Ready   = "pad ready"        // it has nothing to paint yet, at its start or after losing its WebGL context
	Painted = "pad painted"      // it has painted its first grid
	NoWebGL = "pad has no WebGL" // it ran, and could not paint
	Failed  = "pad failed"       // the boot script could not load it, or it has stopped
)
