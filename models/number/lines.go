package number

import (
	"cmp"
	"math"
	"slices"
)

// readLines groups parts into lines, and finds the best cut of each. Two lines
// that nearly touch may be the halves of one, as when an 8 is two rings, so the
// scorer chooses between those readings too.
func (c *Cutter) readLines(parts []*part) (lines []*line) {
	groups := linesOf(parts)
	var tallest float64
	for _, group := range groups {
		tallest = max(tallest, heightOf(group))
	}
	for _, group := range groups {
		next := c.read(group)
		if len(lines) > 0 {
			last := lines[len(lines)-1]
			gap := boundsOf(last.parts).Gap(boundsOf(group)) / max(last.height, next.height)
			if gap < halvesGap {
				apart := last.score + next.score - newLineCost*(1-max(0, gap)/halvesGap)
				if both := c.read(slices.Concat(last.whole, group)); both.score > apart {
					lines[len(lines)-1] = both
					continue
				}
			}
		}
		lines = append(lines, next)
	}
	// What is left of a line's height is a stray touch, a speck or an underline.
	return slices.DeleteFunc(lines, func(l *line) bool { return l.height < leastLine*tallest })
}

// linesOf returns the parts of each line, from the top. A part joins the nearest
// much taller one beside it, or else its nearest level neighbour on either side,
// so that a line may slope.
func linesOf(parts []*part) (lines [][]*part) {
	leader := make([]int, len(parts))
	for i := range leader {
		leader[i] = i
	}
	root := func(i int) int {
		for leader[i] != i {
			i = leader[i]
		}
		return i
	}
	joinNearest := func(i int, fits func(j int) bool) bool {
		nearest, least := -1, math.Inf(1)
		for j, q := range parts {
			if j != i && fits(j) {
				if gap := parts[i].box.Gap(q.box); gap < least {
					nearest, least = j, gap
				}
			}
		}
		if nearest >= 0 {
			leader[root(i)] = root(nearest)
		}
		return nearest >= 0
	}
	minor := make([]bool, len(parts))
	for i, p := range parts {
		minor[i] = joinNearest(i, func(j int) bool {
			q := parts[j].box
			return q.Height() > 1.8*p.box.Height() && math.Abs(p.box.Centre().Y-q.Centre().Y) < 0.85*q.Height() && p.box.Gap(q) < 2*q.Height()
		})
	}
	for i, p := range parts {
		for _, side := range [...]float64{-1, 1} {
			if !minor[i] {
				joinNearest(i, func(j int) bool {
					q := parts[j].box
					shared := p.box.Height() + q.Height() - p.box.Union(q).Height()
					return !minor[j] && side*(q.Centre().X-p.box.Centre().X) >= 0 && shared >= 0.35*min(p.box.Height(), q.Height())
				})
			}
		}
	}
	byRoot := make([][]*part, len(parts))
	for i, p := range parts {
		byRoot[root(i)] = append(byRoot[root(i)], p)
	}
	for _, group := range byRoot {
		if group != nil {
			lines = append(lines, group)
		}
	}
	slices.SortStableFunc(lines, func(a, b []*part) int { return cmp.Compare(boundsOf(a).Centre().Y, boundsOf(b).Centre().Y) })
	return lines
}
