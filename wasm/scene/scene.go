// Package scene is the message that the app sends to the pad: everything to paint in one frame.
package scene

import (
	"slices"

	"bayeslab/models/ink"
)

// The messages that the pad posts to the app. The boot script posts Failed too.
const (
	Ready   = "pad ready"   // it has nothing to paint yet, at its start or after losing its WebGL context
	Painted = "pad painted" // it has painted its first scene
	Failed  = "pad failed"
)

// Scene is the drawing, the model's view of it, and the evidence to lay over that view.
type Scene struct {
	Canvas, Seen ink.Grid
	Marks        []Mark
}

// Mark is the evidence of one feature.
type Mark struct {
	Area
	Direction int8 // eighths of a turn clockwise from the right, or -1 for a cell's ink
	Weight    int8 // its log ratio, where the largest in the scene is ±MaxWeight
}

// Area is a rectangle of cells.
type Area struct{ Left, Top, Right, Bottom uint8 }

// MaxWeight is the Weight of the strongest evidence.
const MaxWeight = 127

// Append encodes s. The two programs are built together, so the format needs no version.
func (s *Scene) Append(data []byte) []byte {
	data = append(append(data, s.Canvas[:]...), s.Seen[:]...)
	for _, m := range s.Marks {
		data = append(data, m.Left, m.Top, m.Right, m.Bottom, byte(m.Direction), byte(m.Weight))
	}
	return data
}

// Decode reads what Append wrote.
func Decode(data []byte) *Scene {
	s := &Scene{Canvas: ink.Grid(data), Seen: ink.Grid(data[ink.Cells:])}
	for m := range slices.Chunk(data[2*ink.Cells:], 6) {
		s.Marks = append(s.Marks, Mark{Area{m[0], m[1], m[2], m[3]}, int8(m[4]), int8(m[5])})
	}
	return s
}
