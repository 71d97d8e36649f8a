package number

import (
	"math"
	"slices"

	"bayeslab/models/digit"
	"bayeslab/models/ink"
)

// Strokes cuts a drawing into digits. It refuses what ink.Drawing.Grid refuses.
func (c *Cutter) Strokes(model *digit.Model, d ink.Drawing) (Cut, error) {
	if points, err := d.Points(); points == 0 {
		return Cut{}, err
	}
	if d.IsTap() {
		return uncut(Glyph{Fitted: ink.Dot(d.Bounds()), Box: d.Bounds()}), nil
	}
	from := strokes{d, make([]uint64, len(d))}
	for i, stroke := range d {
		for _, p := range stroke {
			from.keys[i] = mix(mix(from.keys[i], math.Float64bits(p.X)), math.Float64bits(p.Y))
		}
	}
	return c.cut(model, &from, len(d), Glyph{Fitted: d.Fit(ink.PenWidth), Box: d.Bounds()}), nil
}

type strokes struct {
	drawing ink.Drawing
	keys    []uint64
}

func (s *strokes) key(piece int) uint64 { return s.keys[piece] }

func (s *strokes) trace(span ink.Span) ink.Drawing {
	if span == ink.Whole(span.Piece) {
		return s.drawing[span.Piece : span.Piece+1]
	}
	return s.drawing[span.Piece].Between(span.Left, span.Right)
}

func (s *strokes) fit(spans []ink.Span) ink.Fitted {
	var d ink.Drawing
	for _, span := range spans {
		d = append(d, s.trace(span)...)
	}
	return d.Fit(ink.PenWidth)
}

// mix adds a word to a hash.
func mix(hash, word uint64) uint64 {
	hash = (hash ^ word + 1) * 0x9E3779B97F4A7C15
	return hash ^ hash>>29
}

func piecesOf(parts []*part) (pieces []int) {
	for _, p := range parts {
		if !slices.Contains(pieces, p.Piece) {
			pieces = append(pieces, p.Piece)
		}
	}
	return pieces
}
