package digit

import (
	"bayeslab/models/ink"
	"bayeslab/models/say"
)

// The reasons for which a Verdict is not sure.
const (
	DoubtDot      say.Key = "ink:dot"
	DoubtFilled   say.Key = "ink:filled"
	DoubtScribble say.Key = "ink:scribble"
	DoubtPair     say.Key = "ink:pair"
	DoubtClose    say.Key = "ink:close"
	DoubtRuledOut say.Key = "ink:ruled-out"
)

const (
	sureAbove   = 2.0 / 3 // the least probability of a sure answer
	junkAbove   = -2.5    // the log-odds of a scribble or a pair that raise doubt: about 1 in 13
	dotSide     = 6       // in cells
	filledSide  = 12      // a patch is at least this wide and high,
	filledShare = 0.72    // and has this share of the ink that its box could hold
)

// doubt returns why the verdict is not sure, or "".
func (v *Verdict) doubt(g *ink.Grid) say.Key {
	box := g.Bounds()
	switch {
	case max(box.Dx(), box.Dy()) <= dotSide:
		return DoubtDot
	case min(box.Dx(), box.Dy()) >= filledSide && float64(g.Mass()) > filledShare*float64((ink.Levels-1)*box.Dx()*box.Dy()):
		return DoubtFilled
	case v.RuledOut:
		return DoubtRuledOut
	case v.Pair > max(junkAbove, v.Scribble):
		return DoubtPair
	case v.Scribble > junkAbove:
		return DoubtScribble
	case v.P[v.Digit] < sureAbove:
		return DoubtClose
	}
	return ""
}
