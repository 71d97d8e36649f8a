package number

import (
	"math"

	"bayeslab/models/ink"
)

// source is ink in pieces: a drawing's strokes, or a picture's connected patches.
type source interface {
	// trace returns paths that cover a span's ink.
	trace(s ink.Span) ink.Drawing
	// fit puts some spans' ink on a grid.
	fit(spans []ink.Span) ink.Fitted
	// key identifies a piece by its content, so that work on it can be reused.
	key(piece int) uint64
}

const rows = 12

// part is the smallest unit of a cut: a piece, or an upright slice of one.
type part struct {
	ink.Span
	box         ink.Box
	left, right [rows]float64 // the ink's extent in each row of the box
}

// partOf measures a span. It is not ok if it has no ink.
func partOf(from source, s ink.Span) (p *part, ok bool) {
	paths := from.trace(s)
	p = &part{Span: s, box: paths.Bounds()}
	for row := range rows {
		p.left[row], p.right[row] = math.Inf(1), math.Inf(-1)
	}
	perRow := (rows - 0.001) / max(p.box.Height(), 1e-300)
	for _, path := range paths {
		for i, to := range path {
			a := path[max(0, i-1)]
			steps := 1 + int(2*math.Abs(to.Y-a.Y)*perRow)
			for step := range steps + 1 {
				t := float64(step) / float64(steps)
				row, x := min(rows-1, max(0, int((a.Y+t*(to.Y-a.Y)-p.box.Min.Y)*perRow))), a.X+t*(to.X-a.X)
				if x < p.left[row] {
					p.left[row] = x
				}
				if x > p.right[row] {
					p.right[row] = x
				}
			}
		}
	}
	return p, p.box.Size() >= 0
}

func (p *part) isSlice() bool { return p.Span != ink.Whole(p.Piece) }

// spacing is how two parts lie to each other.
type spacing struct {
	distance  float64 // between the nearest of their ink
	clearance float64 // from the first to the second where they are level; negative if the second reaches back into the first
}

func (p *part) spacingTo(q *part) spacing {
	nearest, clearance := math.Inf(1), math.Inf(1)
	ours, theirs := p.box.Height()/rows, q.box.Height()/rows
	for i := range rows {
		for j := range rows {
			// Comparisons, since min and max of floats are calls in WebAssembly.
			down := math.Abs(p.box.Min.Y+(float64(i)+0.5)*ours-q.box.Min.Y-(float64(j)+0.5)*theirs) - (ours+theirs)/2
			across := q.left[j] - p.right[i]
			if down <= 0 {
				if down = 0; across < clearance {
					clearance = across
				}
			}
			if back := p.left[i] - q.right[j]; back > across {
				across = back
			}
			if across < 0 {
				across = 0
			}
			if squared := across*across + down*down; squared < nearest {
				nearest = squared
			}
		}
	}
	return spacing{math.Sqrt(nearest), clearance}
}

func boundsOf(parts []*part) ink.Box {
	box := parts[0].box
	for _, p := range parts[1:] {
		box = box.Union(p.box)
	}
	return box
}

// spansOf returns the parts' spans, with slices that adjoin made whole again.
func spansOf(parts []*part) (spans []ink.Span) {
next:
	for _, p := range parts {
		for i, s := range spans {
			if s.Piece == p.Piece && s.Right == p.Left {
				spans[i].Right = p.Right
				continue next
			}
		}
		spans = append(spans, p.Span)
	}
	return spans
}
