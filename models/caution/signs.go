package caution

import "strings"

// signs are what tells a fraud's request from an honest one. A request is a
// warning once its own points and those of the signs around it reach enough.
var signs = []struct {
	cue
	points int
	fact   string // follows "It also"
}{
	{oddPayment, 2, "names a way to pay that cannot be undone"},
	{secrecy, 2, "asks for secrecy"},
	{noChecking, 2, "steers you away from checking"},
	{accusation, 2, "speaks of arrest or prosecution"},
	{unseen, 2, "explains why you cannot see things first"},
	{oddSite, 2, "links to a site with a strung-together name"},
	{unreachable, 1, "explains why you cannot talk"},
	{newNumber, 1, "explains an unfamiliar number or address"},
	{hardship, 1, "tells of an emergency"},
	{apology, 1, "tells of a mix-up"},
	{upfront, 1, "has you pay first, on a promise"},
	{windfall, 1, "holds out money or a prize"},
	{trouble, 1, "says that something has gone wrong"},
	{threat, 1, "threatens a loss"},
	{urgency, 1, "hurries you"},
	{oddSender, 1, "comes from a free or strung-together address"},

	{cue: ownRoute, points: -2},
	{cue: atEase, points: -1},
	{cue: familiar, points: -1},
	{cue: bulk, points: -2},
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

// alsoSays words the strongest few signs of a fraud among the cues, or returns "".
func (c cue) alsoSays() string {
	const mostNamed = 3
	var facts []string
	for _, sign := range signs {
		if c&sign.cue != 0 && sign.points > 0 && len(facts) < mostNamed {
			facts = append(facts, sign.fact)
		}
	}
	switch last := len(facts) - 1; last {
	case -1:
		return ""
	case 0:
		return "It also " + facts[0] + "."
	default:
		return "It also " + strings.Join(facts[:last], ", ") + " and " + facts[last] + "."
	}
}
