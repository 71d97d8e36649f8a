package caution

import "bayeslab/models/say"

// signs are what tells a fraud's request from an honest one. A request is a
// warning once its own points and those of the signs around it reach enough.
var signs = []struct {
	cue
	points int
	fact   say.Key // follows "It also"
}{
	{oddPayment, 2, "caution:sign.odd-payment"},
	{secrecy, 2, "caution:sign.secrecy"},
	{noChecking, 2, "caution:sign.no-checking"},
	{accusation, 2, "caution:sign.accusation"},
	{unseen, 2, "caution:sign.unseen"},
	{oddSite, 2, "caution:sign.odd-site"},
	{unreachable, 1, "caution:sign.unreachable"},
	{newNumber, 1, "caution:sign.new-number"},
	{hardship, 1, "caution:sign.hardship"},
	{apology, 1, "caution:sign.apology"},
	{upfront, 1, "caution:sign.upfront"},
	{windfall, 1, "caution:sign.windfall"},
	{trouble, 1, "caution:sign.trouble"},
	{threat, 1, "caution:sign.threat"},
	{urgency, 1, "caution:sign.urgency"},
	{oddSender, 1, "caution:sign.odd-sender"},

	{cue: ownRoute, points: -2},
	{cue: atEase, points: -1},
	{cue: familiar, points: -1},
	{cue: bulk, points: -2},
	{cue: newsletter, points: -2},
}

const enough = 4

// points adds up the signs among the cues.
func (c cue) points() (sum int) {
	for _, sign := range signs {
		if c&sign.cue != 0 {
			sum += sign.points
		}
	}
	return sum
}

// presses reports whether the signs go halfway to a warning.
func (c cue) presses() bool { return c.points() >= enough/2 }

// alsoSays words the strongest few signs of a fraud among the cues, or returns "".
func (c cue) alsoSays() string {
	const mostNamed = 3
	var facts []string
	for _, sign := range signs {
		if c&sign.cue != 0 && sign.points > 0 && len(facts) < mostNamed {
			facts = append(facts, sign.fact.String())
		}
	}
	switch last := len(facts) - 1; last {
	case -1:
		return ""
	case 0:
		return say.Text("caution:also", facts[0])
	default:
		return say.Text("caution:also", say.Text("caution:and", say.List(facts[:last]...), facts[last]))
	}
}
