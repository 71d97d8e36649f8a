package number

import (
	"bayeslab/models/digit"
	"bayeslab/models/ink"
	"bayeslab/models/ink/photo"
)

// CutPicture cuts a picture's writing into digits. A program that never calls it
// does not link package photo's code.
func CutPicture(model *digit.Model, w *photo.Writing) Cut {
	if w.Pieces() == 0 {
		return Cut{}
	}
	cut := new(Cutter).cut(model, picture{w}, w.Pieces(), Glyph{Fitted: w.Whole(), Box: w.Bounds()})
	for i := range cut.Glyphs {
		cut.Glyphs[i].Strokes = nil
	}
	cut.Pictured = true
	return cut
}

type picture struct{ *photo.Writing }

func (p picture) key(piece int) uint64            { return uint64(piece) }
func (p picture) trace(s ink.Span) ink.Drawing    { return p.Outline(s) }
func (p picture) fit(spans []ink.Span) ink.Fitted { return p.Fit(spans) }
