package photo

import (
	"image"
	"math"
	"slices"

	"bayeslab/models/ink"
)

// eraseFrames erases the boxes and rings around writing, and the lines on which
// it stands. It reports whether there were any. A box counts as one only if some
// box holds writing, since otherwise it is a square 0.
func eraseFrames(marks plane, blots []*blot) (erased bool) {
	const most = 40
	var empty []*blot
	for _, b := range blots[:min(len(blots), most)] {
		if b.size() < ink.Side || b.penWidth() > float64(b.size())/8 {
			continue
		}
		encloses := slices.ContainsFunc(blots, b.encloses)
		lines := linesIn(b)
		switch {
		case lines.isBox() || lines.isUnderline():
			touching := lines.rest(b)
			if touching == nil && !encloses {
				if lines.isBox() {
					empty = append(empty, b)
				}
				continue
			}
			erase(marks, b, touching)
		case encloses && 20*b.box.Dx() > 17*b.box.Dy() && b.shareAlong(b.box, b.box.Dy()/4) > 0.8:
			erase(marks, b, nil)
		default:
			continue
		}
		erased = true
	}
	for _, b := range empty {
		if erased {
			erase(marks, b, nil)
		}
	}
	return erased
}

// erase takes a blot out of marks, but for the pixels to keep.
func erase(marks plane, b *blot, keep []image.Point) {
	values := make([]uint8, len(keep))
	for i, p := range keep {
		values[i] = marks.row(p.Y)[p.X]
	}
	for _, p := range b.pixels {
		marks.row(p.Y)[p.X] = 0
	}
	for i, p := range keep {
		marks.row(p.Y)[p.X] = values[i]
	}
}

// encloses reports whether c could be a digit, and b has ink on all four sides of it.
func (b *blot) encloses(c *blot) bool {
	if !c.box.In(b.box.Inset(1)) || 4*c.box.Dy() < b.box.Dy() || float64(c.size()) < 3*c.penWidth() || 8*c.mass/float64(len(c.pixels)) < b.mass/float64(len(b.pixels))*2 {
		return false
	}
	middle := c.box.Min.Add(c.box.Max).Div(2)
	var left, right, above, below bool
	for _, p := range b.pixels {
		if p.Y == middle.Y {
			left, right = left || p.X < c.box.Min.X, right || p.X >= c.box.Max.X
		}
		if p.X == middle.X {
			above, below = above || p.Y < c.box.Min.Y, below || p.Y >= c.box.Max.Y
		}
	}
	return left && right && above && below
}

// lines tells which rows and columns of a blot, once it is set level, are ruled from end to end.
type lines struct {
	tilt          float64
	corner        image.Point
	rows, columns []bool
}

func (l *lines) level(p image.Point) image.Point {
	x, y := float64(p.X), float64(p.Y)
	return image.Pt(int(math.Floor(x+l.tilt*y)), int(math.Floor(y-l.tilt*x))).Sub(l.corner)
}

func linesIn(b *blot) (l lines) {
	l.tilt = tiltOf(b)
	var box image.Rectangle
	for _, p := range b.pixels {
		p = l.level(p)
		box = box.Union(image.Rect(p.X, p.Y, p.X+1, p.Y+1))
	}
	l.corner = box.Min
	shape := newPlane(box.Dx(), box.Dy())
	for _, p := range b.pixels {
		p = l.level(p)
		shape.row(p.Y)[p.X] = 1
	}
	shape = shape.dilated(1 + shape.side()/300) // paper curls, and lenses bend
	ruled := func(p plane) []bool {
		full := make([]bool, p.h)
		for y := range full {
			full[y] = 100*histogramOf(p.row(y))[1] > 85*p.w
		}
		return full
	}
	l.rows, l.columns = ruled(shape), ruled(shape.transposed())
	return l
}

// tiltOf returns the slope, up to about 8°, along which a blot's ink gathers into the fewest rows.
func tiltOf(b *blot) (best float64) {
	const steepest, samples = 0.14, 1500
	steps, most := 2+b.box.Dx()/12, 0
	counts := make([]int, b.box.Dy()+b.box.Dx()+2)
	for step := -steps; step <= steps; step++ {
		clear(counts)
		tilt, pairs := steepest*float64(step)/float64(steps), 0
		for i := 0; i < len(b.pixels); i += 1 + len(b.pixels)/samples {
			p := b.pixels[i].Sub(b.box.Min)
			row := int(float64(p.Y+b.box.Dx()/2+1) - tilt*float64(p.X))
			pairs += counts[row]
			counts[row]++
		}
		if pairs > most {
			best, most = tilt, pairs
		}
	}
	return best
}

func (l *lines) isBox() bool {
	atBothEnds := func(full []bool) bool {
		end := len(full)/6 + 1
		return slices.Contains(full[:end], true) && slices.Contains(full[len(full)-end:], true) && slices.Contains(full, false)
	}
	return atBothEnds(l.rows) && atBothEnds(l.columns)
}

func (l *lines) isUnderline() bool {
	return len(l.columns) > 2*len(l.rows) && slices.Contains(l.rows[len(l.rows)/2:], true) && !slices.Contains(l.rows[:len(l.rows)/2], true)
}

// rest returns the pixels of the digits that touch the lines, with those where they cross them.
func (l *lines) rest(b *blot) (kept []image.Point) {
	off, isBox := newPlane(b.box.Dx(), b.box.Dy()), l.isBox()
	for _, p := range b.pixels {
		if at := l.level(p); !l.rows[at.Y] && (!isBox || !l.columns[at.X]) {
			off.row(p.Y - b.box.Min.Y)[p.X-b.box.Min.X] = 255
		}
	}
	reach := 2 + int(b.penWidth()/2) + off.side()/300
	for _, digit := range blotsOf(off.closed(reach), 1) {
		if 4*digit.box.Dy() > len(l.rows) && digit.box.Dy() > ink.BoxSide/2 && len(digit.pixels) > 2*digit.size() {
			for _, p := range digit.pixels {
				kept = append(kept, p.Add(b.box.Min))
			}
		}
	}
	return kept
}
