package number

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
	inside := x > first.Centre().X && x < last.Centre().X
	near := inside || min(box.Gap(first), box.Gap(last)) < markReach*l.height
	dot := max(width, height) < dotSize
	switch {
	case len(parts) == 2 && inside && isDot(parts[0]) && isDot(parts[1]) && width < dotSize && height > dotSize && top > 0 && top < 0.55:
		return mark{":", markCost, false}, true
	case len(parts) > 1 && !dot:
		return mark{}, false
	case dot && (!near || middle < 0.25 || middle > 1.3):
		return mark{"", speckCost, false}, true
	case top > 0.6 && height > 0.14 && height > 0.8*width && height < 0.7 && near:
		return mark{",", markCost, false}, true
	case width > 0.14 && width > 2*height && middle > 0.25 && middle < 0.8:
		return mark{"-", markCost, !near}, true
	case dot && middle > 0.68:
		return mark{".", markCost, false}, true
	case dot && inside: // a raised point, or a slip of the pen
		return mark{".", speckCost, true}, true
	case dot:
		return mark{"", speckCost, false}, true
	case top > 0.9 && width > 0.8 && width > 4*height: // an underline
		return mark{"", speckCost, false}, true
	}
	return mark{"", oddMarkCost, true}, height < 0.5
}
