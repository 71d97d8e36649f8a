package digits

import (
	"fmt"
	"math"
	"slices"

	"bayeslab/models/ink"
	"bayeslab/models/ink/photo"
	"bayeslab/web/ui"
)

const (
	// maxPadPoints is some hundreds of times the length of a drawn digit.
	maxPadPoints = 20_000
	// maxUndo bounds the memory of a long visit.
	maxUndo = 100
)

// sketch is what the pad holds: strokes, or a picture's grid.
type sketch struct {
	strokes ink.Drawing
	picture *ink.Grid
	sample  *digitSample // set while the sketch is a sample
}

func (s sketch) points() (n int) {
	for _, stroke := range s.strokes {
		n += len(stroke)
	}
	return n
}

// grid returns the sketch as the models take it, scaled and centred.
func (s sketch) grid() (ink.Grid, error) {
	if s.picture != nil {
		return *s.picture, nil
	}
	return s.strokes.Grid()
}

// canvas returns the sketch as it lies on the pad.
func (s sketch) canvas() ink.Grid {
	if s.picture != nil {
		return *s.picture
	}
	return s.strokes.Canvas(PadSide)
}

// PenDown starts a stroke. A sample or a picture makes way for it.
func (c *View) PenDown(at ink.Point) {
	var strokes ink.Drawing
	if c.sketch.sample == nil {
		strokes = slices.Clone(c.sketch.strokes)
	}
	c.replace(sketch{strokes: append(strokes, nil)})
	c.penDown = true
	c.PenMove(at)
}

// PenMove extends the stroke, which stays on the pad when the pointer leaves it.
func (c *View) PenMove(to ink.Point) {
	if !c.penDown {
		return
	}
	if c.sketch.points() >= maxPadPoints {
		c.problem = fmt.Sprintf("The pad holds %s points, and is full. Clear it to go on.", ui.Thousands(maxPadPoints))
		return
	}
	to = ink.Point{X: min(max(to.X, 0), PadSide), Y: min(max(to.Y, 0), PadSide)}
	stroke := &c.sketch.strokes[len(c.sketch.strokes)-1]
	if n := len(*stroke); n == 0 || math.Hypot(to.X-(*stroke)[n-1].X, to.Y-(*stroke)[n-1].Y) >= 0.5 {
		*stroke = append(*stroke, to)
	}
}

// PenUp ends the stroke.
func (c *View) PenUp() { c.penDown = false }

// Undo takes back the last stroke, or whatever else last changed the pad.
func (c *View) Undo() {
	if last := len(c.history) - 1; last >= 0 {
		c.show(c.history[last])
		c.history = slices.Delete(c.history, last, last+1)
	}
}

func (c *View) replace(next sketch) {
	if len(c.history) == maxUndo {
		c.history = slices.Delete(c.history, 0, 1)
	}
	c.history = append(c.history, c.sketch)
	c.show(next)
}

func (c *View) show(next sketch) {
	c.sketch, c.penDown, c.problem, c.thanks = next, false, "", ""
	c.changes++
	c.Evidence.pointed = false
}

// Open reads a picture that was chosen, dropped or pasted.
func (c *View) Open(files []ui.File) {
	file := files[0]
	c.changes++
	asked := c.changes
	go func() {
		var grid ink.Grid
		picture, err := c.browser.Picture(file)
		if err == nil {
			grid, err = photo.Grid(picture)
		}
		c.browser.Update(func() {
			switch {
			case asked != c.changes: // the visitor has moved on
			case err != nil:
				c.problem = fmt.Sprintf("%s: %v.", file.Name(), err)
			case grid.Blank():
				c.problem = file.Name() + ": no ink stands out from the background."
			default:
				c.replace(sketch{picture: &grid})
			}
		})
	}()
}
