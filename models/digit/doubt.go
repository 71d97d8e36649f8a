package digit

import "bayeslab/models/ink"

// The reasons for which a Verdict is not sure.
const (
	DoubtDot      = "That is only a dot. Draw a digit."
	DoubtFilled   = "That is a patch of ink with no strokes to read."
	DoubtScribble = "That looks more like a scribble than a digit."
	DoubtPair     = "That looks like two digits. Give one at a time."
	DoubtClose    = "More than one digit fits."
)

const (
	sureAbove   = 2.0 / 3 // the least probability of a sure answer
	junkAbove   = -2.5    // the log-odds of a scribble or a pair that raise doubt: about 1 in 13
	dotSide     = 6       // in cells
	filledSide  = 12      // a patch is at least this wide and high,
	filledShare = 0.72    // and has this share of the ink that its box could hold
)

// doubt returns why the verdict is not sure, or "". The last two arguments are
// the log-odds of a scribble and of a pair, against a digit.
func (v *Verdict) doubt(g *ink.Grid, scribble, pair float64) string {
	box := g.Bounds()
	switch {
	case max(box.Dx(), box.Dy()) <= dotSide:
		return DoubtDot
	case min(box.Dx(), box.Dy()) >= filledSide && float64(g.Mass()) > filledShare*float64((ink.Levels-1)*box.Dx()*box.Dy()):
		return DoubtFilled
	case pair > max(junkAbove, scribble):
		return DoubtPair
	case scribble > junkAbove:
		return DoubtScribble
	case v.P[v.Digit] < sureAbove:
		return DoubtClose
	}
	return ""
}
