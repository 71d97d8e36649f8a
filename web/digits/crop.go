package digits

import (
	"fmt"
	"image"
	"slices"

	"bayeslab/models/ink"
)

// Crop is the frame with which the visitor picks the part of a photo to read.
type Crop struct {
	view   *View
	on     bool
	frame  image.Rectangle // in the picture's pixels
	anchor image.Point     // the corner that stays while a pointer drags the opposite one
}

// cropEdge is a side of the frame.
type cropEdge int

// The edges, in the order in which Tab reaches them.
const (
	left cropEdge = iota
	top
	right
	bottom
)

var edgeNames = [...]string{left: "left", top: "top", right: "right", bottom: "bottom"}

const (
	cornerReach = 50 // how near a corner a drag takes hold of it, in the pad's units
	keySteps    = 50 // the presses of an arrow key that cross the picture
)

// follow fits the frame to the photo that comes on the pad. Cropping goes on only in the same picture.
func (c *Crop) follow(before, next *photo) {
	c.on = c.on && next != nil && next.picture == before.picture
	if next != nil {
		c.frame = next.part
	}
}

func (c *Crop) toggle() { c.on = !c.on && c.view.sketch.photo != nil }

func (c *Crop) bounds() image.Rectangle { return c.view.sketch.photo.picture.Bounds() }

// Press starts a drag: of the corner that is near, or else of a new frame.
func (c *Crop) Press(at ink.Point) {
	if !c.on {
		return
	}
	c.view.moveOn()
	place := c.view.placement()
	c.anchor = place.pixelAt(at)
	f := c.frame
	for _, corner := range []image.Point{f.Min, f.Max, {f.Min.X, f.Max.Y}, {f.Max.X, f.Min.Y}} {
		if distance(at, place.onPad(ink.BoxOf(image.Rectangle{Min: corner})).Min) < cornerReach {
			c.anchor = f.Min.Add(f.Max).Sub(corner)
		}
	}
}

// Drag stretches the frame to the pointer.
func (c *Crop) Drag(to ink.Point) {
	if c.on {
		c.stretch(image.Rectangle{Min: c.anchor, Max: c.view.placement().pixelAt(to)}.Canon())
	}
}

// Release reads what the frame now holds.
func (c *Crop) Release() {
	if c.on && c.frame != c.view.sketch.photo.part {
		c.view.crop(c.frame)
	}
}

// Step moves the edge that has this name, as an arrow key points.
func (c *Crop) Step(name string, arrow image.Point) {
	edge := cropEdge(slices.Index(edgeNames[:], name))
	if !c.on || edge == none {
		return
	}
	presses := arrow.Y
	if edge.upright() {
		presses = arrow.X
	}
	next := c.frame
	*edge.of(&next) += presses * c.step(edge)
	c.view.moveOn()
	c.stretch(next)
	c.Release()
}

// stretch sets the frame, unless that would leave less than a step of the picture.
func (c *Crop) stretch(to image.Rectangle) {
	if to = to.Intersect(c.bounds()); to.Dx() >= c.step(left) && to.Dy() >= c.step(top) {
		c.frame = to
	}
}

func (c *Crop) step(edge cropEdge) int { return max(1, c.span(edge)/keySteps) }

// span is the length of the picture, along the way that an edge moves.
func (c *Crop) span(edge cropEdge) int {
	if edge.upright() {
		return c.bounds().Dx()
	}
	return c.bounds().Dy()
}

func (e cropEdge) upright() bool { return e == left || e == right }

func (e cropEdge) of(r *image.Rectangle) *int {
	return [...]*int{left: &r.Min.X, top: &r.Min.Y, right: &r.Max.X, bottom: &r.Max.Y}[e]
}

func (e cropEdge) orientation() string {
	if e.upright() {
		return "horizontal"
	}
	return "vertical"
}

// percent says how far across the picture an edge stands.
func (c *Crop) percent(edge cropEdge) int { return 100 * *edge.of(&c.frame) / c.span(edge) }

// corners returns the frame's corners on the pad, clockwise, so that edge e runs from corner e to the next.
func (c *Crop) corners() [4]ink.Point {
	b := c.view.placement().onPad(ink.BoxOf(c.frame))
	return [4]ink.Point{{X: b.Min.X, Y: b.Max.Y}, b.Min, {X: b.Max.X, Y: b.Min.Y}, b.Max}
}

func (c *Crop) edgePath(edge cropEdge) string {
	corners := c.corners()
	return moveTo(corners[edge]) + lineTo(corners[(edge+1)%4])
}

// shadePath covers all of the pad but the frame.
func (c *Crop) shadePath() string {
	k := c.corners()
	return fmt.Sprintf("M0 0H%dV%dH0z", LineWidth, PadSide) + moveTo(k[0]) + lineTo(k[1]) + lineTo(k[2]) + lineTo(k[3]) + "z"
}

func (c *Crop) cornersPath() (path string) {
	for _, corner := range c.corners() {
		path += moveTo(corner) + "h0"
	}
	return path
}

func moveTo(p ink.Point) string { return fmt.Sprintf("M%.0f %.0f", p.X, p.Y) }
func lineTo(p ink.Point) string { return fmt.Sprintf("L%.0f %.0f", p.X, p.Y) }
