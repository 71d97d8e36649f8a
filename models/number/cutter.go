package number

import (
	"cmp"
	"math"

	"bayeslab/models/digit"
	"bayeslab/models/ink"
)

// MaxPieces is the most strokes, or patches of ink in a picture, that are cut
// into digits. More are read as one digit, which is never sure.
const MaxPieces = 250

// Cutter cuts ink into digits. It remembers the grids that it last scored, so
// that following a pen costs only the runs that hold the newest stroke. Its zero
// value is ready for use, by one goroutine.
type Cutter struct {
	// PenDown says that the last stroke is unfinished. Half a digit often looks like
	// several that touch, so that stroke is not sliced, which is slow, until the pen lifts.
	PenDown bool

	pieces       int
	critic       *digit.Model
	from         source
	kept, scored map[uint64]*candidate // in the last call, and in this one
}

// candidate is a run of parts on a grid, and how well it passes for a digit.
type candidate struct {
	ink.Fitted
	digit     byte    // '0' to '9'
	logP      float64 // ln P(that digit), with scribbles and pairs among the alternatives
	scribbled bool    // it is more like a scribble than a digit or a pair
}

func (c *Cutter) cut(model *digit.Model, from source, pieces int, whole Glyph) Cut {
	if pieces > MaxPieces {
		cut := uncut(whole)
		cut.Doubt = DoubtTooMuch
		return cut
	}
	if model.Critic() != c.critic {
		c.critic, c.scored = model.Critic(), nil
	}
	c.from, c.pieces, c.kept, c.scored = from, pieces, c.scored, map[uint64]*candidate{}
	var parts []*part
	for piece := range pieces {
		if p, ok := partOf(from, ink.Whole(piece)); ok {
			parts = append(parts, p)
		}
	}

	cut := Cut{Whole: whole.Grid}
	for _, l := range c.readLines(parts) {
		if len(cut.Glyphs) > 0 {
			cut.After += "\n"
		}
		cut.Doubt = cmp.Or(cut.Doubt, l.doubt)
		for _, s := range l.steps {
			if s.candidate == nil {
				cut.After += s.mark.text
				continue
			}
			cut.Glyphs = append(cut.Glyphs, Glyph{s.Fitted, boundsOf(s.parts), piecesOf(s.parts), cut.After})
			cut.After = ""
		}
	}
	if len(cut.Glyphs) == 0 {
		return uncut(whole)
	}
	return cut
}

// score puts a run of parts on a grid and classifies it.
func (c *Cutter) score(parts []*part) *candidate {
	spans := spansOf(parts)
	var key uint64
	for _, s := range spans {
		key = mix(mix(mix(key, c.from.key(s.Piece)), math.Float64bits(s.Left)), math.Float64bits(s.Right))
	}
	run := cmp.Or(c.scored[key], c.kept[key])
	if run == nil {
		run = &candidate{Fitted: c.from.fit(spans)}
		v := c.critic.Classify(&run.Grid)
		run.digit, run.scribbled = '0'+byte(v.Digit), v.Scribble > max(0, v.Pair)
		run.logP = math.Log(v.P[v.Digit] / (1 + math.Exp(v.Scribble) + math.Exp(v.Pair)))
		if v.Doubt == digit.DoubtDot || v.Doubt == digit.DoubtFilled {
			run.logP = math.Inf(-1)
		}
	}
	c.scored[key] = run
	return run
}
