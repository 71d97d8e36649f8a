package ink

import "math"

// Span is what lies between two upright lines of one piece of ink: of a stroke,
// or of a connected patch in a picture.
type Span struct {
	Piece       int
	Left, Right float64
}

// Whole returns the span that holds all of a piece.
func Whole(piece int) Span { return Span{piece, math.Inf(-1), math.Inf(1)} }

// Between returns the parts of the stroke that lie between two upright lines.
func (s Stroke) Between(left, right float64) (parts Drawing) {
	wasInside := false
	for i, to := range s {
		from := s[max(0, i-1)]
		if max(from.X, to.X) < left || min(from.X, to.X) > right {
			continue
		}
		clamp := func(p Point) Point {
			if x := min(right, max(left, p.X)); x != p.X {
				return Point{x, from.Y + (to.Y-from.Y)*(x-from.X)/(to.X-from.X)}
			}
			return p
		}
		if !wasInside {
			parts = append(parts, nil)
			if i > 0 {
				parts[len(parts)-1] = Stroke{clamp(from)}
			}
		}
		parts[len(parts)-1] = append(parts[len(parts)-1], clamp(to))
		wasInside = to.X >= left && to.X <= right
	}
	return parts
}
