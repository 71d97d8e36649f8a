package photo

import (
	"image"
	"image/color"
)

// Turned is a picture that is stored on its side or mirrored, as cameras store
// them. It is upright once turned clockwise and then, if asked, mirrored. No
// pixel moves until the picture has been scaled down.
type Turned struct {
	Stored       image.Image
	QuarterTurns int // 0 to 3
	Mirror       bool
}

// ColorModel implements image.Image.
func (t Turned) ColorModel() color.Model { return t.Stored.ColorModel() }

// Bounds implements image.Image. They start at (0, 0).
func (t Turned) Bounds() image.Rectangle {
	size := t.Stored.Bounds().Size()
	if t.QuarterTurns%2 == 1 {
		size.X, size.Y = size.Y, size.X
	}
	return image.Rectangle{Max: size}
}

// At implements image.Image.
func (t Turned) At(x, y int) color.Color {
	size := t.Bounds().Max
	if t.Mirror {
		x = size.X - 1 - x
	}
	right, below := size.X-1-x, size.Y-1-y
	p := [4]image.Point{{x, y}, {y, right}, {right, below}, {below, x}}[t.QuarterTurns].Add(t.Stored.Bounds().Min)
	return t.Stored.At(p.X, p.Y)
}

// upright turns a plane as the stored picture must be turned.
func (t Turned) upright(p plane) plane {
	for range t.QuarterTurns {
		p = p.transposed().mirrored()
	}
	if t.Mirror {
		p = p.mirrored()
	}
	return p
}
