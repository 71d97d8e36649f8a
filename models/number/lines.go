package number

import (
	"math"
	"slices"
)

// readLines groups parts into lines, and finds the best cut of each.
func (c *Cutter) readLines(parts []*part) (lines []*line) {
	var tallest float64
	for _, group := range linesOf(parts) {
		next := c.read(group)
		if len(lines) > 0 {
			if both := c.joined(lines[len(lines)-1], next); both != nil {
				lines, next = lines[:len(lines)-1], both
			}
		}
		lines, tallest = append(lines, next), max(tallest, next.height)
	}
	if len(lines) > 1 && len(parts) <= longestRun { // one digit may be broken into layers
		one, apart := c.read(parts), 0.0
		for _, l := range lines {
			apart += l.score
		}
		if len(one.steps) == 1 && one.score > apart+sureMargin && one.score > -sureMargin {
			return []*line{one}
		}
	}
	// What has little of a line's height is a stray touch, a speck or an underline.
	return slices.DeleteFunc(lines, func(l *line) bool { return l.height < leastLine*tallest })
}

// joined returns two lines as one, if they nearly touch and read better so, as
// when an 8 is two rings. Otherwise it returns nil.
func (c *Cutter) joined(upper, lower *line) *line {
	gap := boundsOf(upper.whole).Gap(boundsOf(lower.whole)) / max(upper.height, lower.height)
	if gap > halvesGap {
		return nil
	}
	both := c.read(slices.Concat(upper.whole, lower.whole))
	if gap > -halvesGap && slices.ContainsFunc(both.steps, func(s *step) bool {
		return s.candidate != nil && (s.logP < -1 || boundsOf(s.parts).Height() < 0.8*min(upper.height+lower.height, boundsOf(both.parts).Height()))
	}) {
		return nil
	}
	lead := both.score - upper.score - lower.score + newLineCost*(1-max(0, gap)/halvesGap)
	if math.Abs(lead) < sureMargin {
		both.doubt, lower.doubt = DoubtCut, DoubtCut
	}
	if lead < 0 {
		return nil
	}
	return both
}

// linesOf returns the parts of each line, from the top. A part joins the nearest
// much taller one beside it, or else its nearest level neighbour on either side,
// so that a line may slope.
func linesOf(parts []*part) (lines [][]*part) {
	parts = sortedBy(parts, func(p *part) float64 { return p.box.Centre().Y })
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
			if j == i || q.box.Min.X-parts[i].box.Max.X > least || parts[i].box.Min.X-q.box.Max.X > least { // most are, and this is quick
				continue
			}
			if gap := parts[i].box.Gap(q.box); gap < least && fits(j) {
				nearest, least = j, gap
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
	place := make([]int, len(parts))                // of each root's line, counting from 1
	for _, wanted := range [...]bool{false, true} { // a line's place is that of its highest part that is not minor
		for i, p := range parts {
			if minor[i] != wanted {
				continue
			}
			if place[root(i)] == 0 {
				lines = append(lines, nil)
				place[root(i)] = len(lines)
			}
			lines[place[root(i)]-1] = append(lines[place[root(i)]-1], p)
		}
	}
	return lines
}
