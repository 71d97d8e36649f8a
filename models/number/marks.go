package number

import (
	"slices"

	"bayeslab/models/ink"
)

// mark is small ink that stands between digits.
type mark struct {
	text     string // empty for ink that is left out
	cost     float64
	doubtful bool
}

// markOf tells what a short run would be if it were no part of a digit, from its
// size and from how high it stands. Sizes are in digit heights.
func (l *line) markOf(parts []*part) (m mark, ok bool) {
	box := boundsOf(parts)
	width, height, x := box.Width()/l.height, box.Height()/l.height, box.Centre().X
	top, middle := l.level(x, box.Min.Y), l.level(x, box.Centre().Y)
	isDot := func(p *part) bool { return p.box.Size() < dotSize*l.height }
	first, last := l.columns[0], l.columns[len(l.columns)-1]
	inside := l.isInside(box)
	near := inside || min(box.Gap(first), box.Gap(last)) < markReach*l.height
	dot, low := max(width, height) < dotSize, top > 0.6
	switch {
	case !inside && min(box.Gap(first), box.Gap(last)) < 0.03*l.height && (top < 0.9 || width < 0.6), l.grazes(parts): // more likely a part of a digit
		return mark{"", oddMarkCost, true}, height < 0.5
	case len(parts) == 2 && inside && isDot(parts[0]) && isDot(parts[1]) && width < dotSize && height > dotSize && top > 0 && top < 0.55:
		return mark{":", markCost, false}, true
	case len(parts) > 1 && !dot:
		return mark{}, false
	case dot && (!near || middle < 0.25 || middle > 1.3):
		return mark{"", speckCost, false}, true
	case low && height < 0.7 && width < dotSize && x > last.Centre().X: // after the last digit, it changes nothing
		return mark{"", speckCost, false}, true
	case low && height > 0.14 && (height > 1.4*width || top+height > 1.1 && height > 0.8*width) && height < 0.7 && top+height > 0.95 && near:
		return mark{",", markCost, !inside}, true
	case width > 0.14 && width > 2*height && middle > 0.25 && middle < 0.8:
		return mark{"-", markCost, !near}, true
	case low && dot && width > 0.17 && width > 2.5*height: // the foot of a 1
		return mark{"", oddMarkCost, true}, true
	case dot && middle > 0.68:
		return mark{".", markCost, !inside}, true
	case dot && inside: // a raised point, or a slip of the pen
		return mark{".", speckCost, true}, true
	case dot:
		return mark{"", speckCost, false}, true
	case (top > 0.9 || middle < -0.15) && width > 0.6 && isFlat(box): // a short rule, if it is not the foot of a 1
		return mark{"", speckCost, false}, true
	}
	return mark{"", oddMarkCost, true}, height < 0.5
}

// grazes reports whether a run touches a digit, and has its middle within that digit's width.
func (l *line) grazes(parts []*part) bool {
	x := boundsOf(parts).Centre().X
	return slices.ContainsFunc(l.parts, func(q *part) bool {
		return q.box.Height() > l.height/2 && x > q.box.Min.X-grazeBelow*l.height && x < q.box.Max.X+grazeBelow*l.height &&
			!slices.Contains(parts, q) && l.between(parts[0], q).distance < grazeBelow
	})
}

// isRule reports whether p is a long line under or over the number.
func (l *line) isRule(p *part) bool {
	if !isFlat(p.box) || p.box.Width() <= 1.15*l.height {
		return false
	}
	level := l.level(p.box.Centre().X, p.box.Centre().Y)
	return level > 0.95 || level < -0.1
}

// mayBeSlash reports whether a run that reads as 1 is a straight line between
// two digits that leans far, or that leans and is taller than they are.
func (l *line) mayBeSlash(run []*part) bool {
	p := run[0]
	lean := (p.left[0] - p.left[rows-1]) / p.box.Height()
	for row := range rows {
		if p.right[row]-p.left[row] > 0.2*p.box.Height() {
			return false
		}
	}
	return len(run) == 1 && l.isInside(p.box) && (lean > 0.55 || lean > 0.2 && p.box.Height() > 1.12*l.height)
}

// isInside reports whether there are digits on both sides of box.
func (l *line) isInside(box ink.Box) bool {
	return box.Centre().X > l.columns[0].Centre().X && box.Centre().X < l.columns[len(l.columns)-1].Centre().X
}
