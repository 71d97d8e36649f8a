package number

import (
	"cmp"
	"slices"

	"bayeslab/models/ink"
	"bayeslab/models/say"
)

// line is one line of writing, and the best way to cut it.
type line struct {
	whole    []*part   // its pieces
	parts    []*part   // the same from left to right, some perhaps in slices
	columns  []ink.Box // around each stack of parts that is as tall as a digit
	height   float64   // of a typical digit
	spacing  map[[2]*part]spacing
	cutCosts []float64 // of a cut before each part

	steps []*step
	score float64
	doubt say.Key
}

// read finds the best cut of one line. If some of it does not pass for a digit,
// digits may touch there, so it is sliced and the search is made again.
func (c *Cutter) read(parts []*part) *line {
	l := &line{whole: parts, parts: leftToRight(parts), spacing: map[[2]*part]spacing{}}
	l.columns, l.height = columnsOf(l.parts)
	if rest := slices.DeleteFunc(slices.Clone(l.parts), l.isRule); len(rest) > 0 {
		l.parts = rest
	}
	c.search(l)
	var sliced []*part
	scribbled, unsliced := false, len(l.steps)
	for _, s := range l.steps {
		suspect := s.candidate != nil && s.logP < sliceBelow && boundsOf(s.parts).Width() > sliceWider*l.height && !slices.ContainsFunc(s.parts, c.unfinished)
		scribbled = scribbled || suspect && s.scribbled
		for _, p := range s.parts {
			if suspect && p.box.Width() < widestSliced*l.height && len(sliced) < MaxPieces {
				sliced = append(sliced, c.slice(p, sliceWidth*l.height)...)
			} else {
				sliced = append(sliced, p)
			}
		}
	}
	if len(sliced) > len(l.parts) {
		l.parts = leftToRight(sliced)
		c.search(l)
	}
	if scribbled && len(l.steps) > unsliced { // slices of a scribble may well pass for digits
		l.doubt = DoubtCut
	}
	return l
}

func (c *Cutter) unfinished(p *part) bool { return c.PenDown && p.Piece == c.pieces-1 }

// slice parts p into upright slices of about the given width.
func (c *Cutter) slice(p *part, width float64) (slices []*part) {
	n, span := int(p.box.Width()/width), p.Span
	if n < 4 {
		return []*part{p}
	}
	for i := 1; i <= n; i++ {
		if span.Right = p.box.Min.X + p.box.Width()*float64(i)/float64(n); i == n {
			span.Right = p.Right
		}
		if slice, ok := partOf(c.from, span); ok {
			slices, span.Left = append(slices, slice), span.Right
		}
	}
	return slices
}

// leftToRight orders parts by their middles, so a stroke that was added later takes its place.
func leftToRight(parts []*part) []*part {
	return sortedBy(parts, func(p *part) float64 { return p.box.Centre().X })
}

func sortedBy(parts []*part, key func(*part) float64) []*part {
	parts = slices.Clone(parts)
	slices.SortFunc(parts, func(a, b *part) int { return cmp.Compare(key(a), key(b)) })
	return parts
}

// columnsOf stacks up parts that lie over each other, and returns the tall stacks and their mean height.
func columnsOf(parts []*part) (columns []ink.Box, height float64) {
	var tallest float64
	for _, p := range parts {
		if isFlat(p.box) && slices.ContainsFunc(parts, func(q *part) bool { return !isFlat(q.box) }) {
			continue
		}
		if last := len(columns) - 1; last >= 0 && columns[last].Max.X-p.box.Min.X >= min(columns[last].Width(), p.box.Width())/2 &&
			min(columns[last].Size(), p.box.Size()) > max(columns[last].Height(), p.box.Height())/4 {
			columns[last] = columns[last].Union(p.box)
		} else {
			columns = append(columns, p.box)
		}
		tallest = max(tallest, columns[len(columns)-1].Height())
	}
	columns = slices.DeleteFunc(columns, func(b ink.Box) bool { return b.Height() < 0.55*tallest })
	for _, b := range columns {
		height += b.Height() / float64(len(columns))
	}
	return columns, max(height, 1e-300)
}

func isFlat(b ink.Box) bool { return b.Width() > 4*b.Height() }

// between returns the spacing from p to q, in digit heights.
func (l *line) between(p, q *part) spacing {
	if gap := p.box.Gap(q.box) / l.height; gap > widestGap {
		return spacing{gap, gap}
	}
	s, known := l.spacing[[2]*part{p, q}]
	if !known {
		s = p.spacingTo(q)
		s = spacing{s.distance / l.height, s.clearance / l.height}
		l.spacing[[2]*part{p, q}] = s
	}
	return s
}

// level returns where y lies beside the digits nearest to x: 0 at their top and 1 at their foot.
func (l *line) level(x, y float64) float64 {
	var sum, weights float64
	for _, b := range l.columns {
		away := (b.Centre().X - x) / l.height
		weight := 1 / (0.2 + away*away*away*away)
		sum, weights = sum+weight*(y-b.Min.Y)/max(b.Height(), 1e-300), weights+weight
	}
	return sum / weights
}
