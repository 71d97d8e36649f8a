package digits

import (
	"math"
	"slices"

	"bayeslab/models/ink"
	"bayeslab/models/say"
)

const (
	maxPadPoints = 20_000 // some hundreds of times the length of a drawn digit
	tapReach     = 15     // how far a pointer may slip, and still only tap
)

// pen is the pointer that is on the pad, be it a mouse, a finger or a pen.
type pen struct {
	down    bool
	drawing bool // it has a stroke; on a photo it has none until it moves
	moved   bool // beyond tapReach
	start   ink.Point
}

// PenDown starts a stroke. A sample or a photo makes way for it.
func (c *View) PenDown(at ink.Point) {
	c.pen = pen{down: true, start: at}
	if c.sketch.photo == nil {
		c.startStroke()
	}
}

func (c *View) startStroke() {
	if c.sketch.sample == nil && c.full() {
		return
	}
	next, p := sketch{wide: c.sketch.looksWide()}, c.pen
	if c.sketch.sample == nil {
		next.strokes = slices.Clone(c.sketch.strokes)
	}
	next.strokes = append(next.strokes, nil)
	c.replace(next)
	c.pen, c.pen.drawing = p, true
	c.extendStroke(p.start)
}

// PenMove extends the stroke, which stays on the pad when the pointer leaves it.
func (c *View) PenMove(to ink.Point) {
	c.pen.moved = c.pen.down && (c.pen.moved || distance(to, c.pen.start) > tapReach)
	if c.pen.moved && !c.pen.drawing {
		c.startStroke()
	}
	if c.pen.drawing {
		c.extendStroke(to)
	}
}

// full reports, and tells the visitor, if the pad can take no more.
func (c *View) full() bool {
	if c.sketch.points() < maxPadPoints {
		return false
	}
	c.problem = say.Text("digits:full", maxPadPoints)
	return true
}

func (c *View) extendStroke(to ink.Point) {
	if c.full() {
		return
	}
	to = snapped(to, c.sketch.width())
	stroke := &c.sketch.strokes[len(c.sketch.strokes)-1]
	if n := len(*stroke); n == 0 || to != (*stroke)[n-1] {
		*stroke = append(*stroke, to)
	}
}

// snapped returns the nearest whole point on a pad of some width.
func snapped(p ink.Point, width float64) ink.Point {
	return ink.Point{X: min(max(math.Round(p.X), 0), width), Y: min(max(math.Round(p.Y), 0), PadSide)}
}

// PenUp ends the stroke. A tap on a photo chooses the digit under it.
func (c *View) PenUp() {
	if c.pen.down && c.sketch.photo != nil {
		for i := range c.reading.Digits {
			if c.digitBox(i).Gap(ink.Box{Min: c.pen.start, Max: c.pen.start}) <= 0 {
				c.choose(i)
				break
			}
		}
	}
	c.pen = pen{}
}

// PenCancel takes back the stroke, which turned out to be a palm or a gesture.
func (c *View) PenCancel() {
	if c.pen.drawing {
		c.Undo()
	}
	c.pen = pen{}
}

// PenResting reports whether the pointer has stayed where it came down.
func (c *View) PenResting() bool { return !c.pen.moved }

func distance(p, q ink.Point) float64 { return math.Hypot(p.X-q.X, p.Y-q.Y) }
