package digits

import (
	"slices"

	"bayeslab/models/ink"
	"bayeslab/web/ui"
)

const (
	// PadSide is the height of the drawing surface, and its width unless it is wide, in the units of its strokes.
	PadSide = ui.PadSide
	// LineWidth is its width when it is wide.
	LineWidth = 1400

	maxUndo = 100 // bounds the memory of a long visit
)

// sketch is what the pad holds: strokes, or a photo.
type sketch struct {
	wide    bool // the visitor draws on the wide line
	strokes ink.Drawing
	sample  *digitSample // set while the strokes are a sample's
	photo   *photo
}

func (s sketch) blank() bool { return len(s.strokes) == 0 && s.photo == nil }

// looksWide reports whether the pad is wide. A photo takes the shape that shows more of it.
func (s sketch) looksWide() bool {
	if s.photo != nil {
		size := s.photo.picture.Bounds().Size()
		return size.X > 2*size.Y
	}
	return s.wide
}

func (s sketch) width() float64 {
	if s.looksWide() {
		return LineWidth
	}
	return PadSide
}

func (s sketch) points() (n int) {
	for _, stroke := range s.strokes {
		n += len(stroke)
	}
	return n
}

// Blank reports whether the pad holds nothing.
func (c *View) Blank() bool { return c.sketch.blank() }

// Canvas returns the 28×28 cells of the pad as drawn. The wide line and a photo have none.
func (c *View) Canvas() ink.Grid {
	if !c.hasCells() {
		return ink.Grid{}
	}
	return c.sketch.strokes.Canvas(PadSide)
}

func (c *View) hasCells() bool { return !c.sketch.wide && c.sketch.photo == nil }

// Undo takes back the last stroke, or whatever else last changed the pad.
func (c *View) Undo() {
	if last := len(c.history) - 1; last >= 0 {
		c.show(c.history[last])
		c.history = slices.Delete(c.history, last, last+1)
	}
}

func (c *View) clear() { c.replace(sketch{wide: c.sketch.wide}) }

// switchShape goes between the square and the wide line. The visitor's ink comes along, shrunk if it must be.
func (c *View) switchShape() {
	next := sketch{wide: !c.sketch.wide}
	if c.sketch.sample == nil {
		next.strokes = c.sketch.strokes
	}
	if right := next.strokes.Bounds().Max.X; right > next.width() {
		const margin = 20
		scale := (next.width() - margin) / right
		next.strokes = next.strokes.Mapped(func(p ink.Point) ink.Point {
			return snapped(ink.Point{X: p.X * scale, Y: PadSide/2 + (p.Y-PadSide/2)*scale}, PadSide)
		})
	}
	c.replace(next)
}

// replace puts next on the pad. What changes nothing is no step for Undo.
func (c *View) replace(next sketch) {
	now := c.sketch
	same := now.blank() && next.blank() || next.sample != nil && next.sample == now.sample || next.photo != nil && next.photo == now.photo
	if !same {
		c.history = append(slices.Delete(c.history, 0, max(0, len(c.history)+1-maxUndo)), now)
	}
	c.show(next)
}

func (c *View) show(next sketch) {
	c.Crop.follow(c.sketch.photo, next.photo)
	c.sketch, c.pen = next, pen{}
	c.receipt, c.answer.copied = nil, ""
	c.chosen, c.pressed, c.subject.picked, c.Arithmetic.pointed = none, false, none, false
	c.moveOn()
}

// moveOn gives up whatever picture is being read, and what was said about the last.
func (c *View) moveOn() {
	c.changes++
	c.waiting, c.progress, c.problem = false, "", ""
}
