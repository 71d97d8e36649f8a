package digit

import "bayeslab/models/ink"

// Reasons is a Comparison laid on the grid that was classified, where a person can see it:
//
//	Σ Cells = Σ Evidence.LogRatio
//
// A cell that has ink speaks by having it, and a cell of paper by lacking it.
type Reasons struct {
	Comparison
	Cells [ink.Cells]float64 // above 0 for the winner, below for the rival
	Ink   ink.Grid           // the grid, without the ink that is too faint for the model
}

// Reasons compares the winner with rival, cell by cell. g is the grid that was classified.
func (v *Verdict) Reasons(g *ink.Grid, rival int) *Reasons {
	r := &Reasons{Comparison: v.Against(rival)}
	switch {
	case v.Blank:
	case v.model.measures.Edges:
		r.Ink = *g
		r.carryBack(&v.Seen, v.model.measures.places(g), v.bestStyle(v.Digit), v.bestStyle(rival))
	case v.model.measures.Straighten:
		r.Ink = *g
		r.carryCellsBack()
	default:
		r.Ink = v.Seen
		for cell, e := range r.Evidence {
			r.Cells[cell] = e.LogRatio
		}
	}
	return r
}

func (v *Verdict) bestStyle(digit int) *Style {
	if v.model.kind != strokes {
		return v.model.countedStyle(digit)
	}
	return &v.model.styles[v.model.first[digit]+v.Style[digit]]
}
