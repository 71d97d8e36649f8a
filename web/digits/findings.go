package digits

import (
	"math"
	"slices"

	"bayeslab/models/digit"
	"bayeslab/models/say"
)

// finding is one reason in words. Most are about a region, which the picture marks with a letter.
type finding struct {
	sentence string
	letter   string
	region   digit.Region
}

// worthSaying is the least weight of a further finding, as a share of the first one's.
const worthSaying = 0.15

// placeNames holds the ends of the keys that name each digit.Place.
var placeNames = [...]string{"upper-left", "top", "upper-right", "left", "middle", "right", "lower-left", "bottom", "lower-right"}

func describe(r digit.Region) string {
	place := say.Key("digits:place." + placeNames[r.Place])
	switch {
	case r.Inked:
		return say.Text("digits:ink", place)
	case r.Open:
		return say.Text("digits:open", say.Key("digits:side."+placeNames[r.Place]))
	}
	return say.Text("digits:space", place)
}

// find puts the strongest evidence in words: a lesson if one counts, then ink
// and missing ink for the winner, then the best that can be said for the rival.
func find(r *digit.Reasons, winner, rival int) (findings []finding) {
	if r.Taught > 0 {
		findings = append(findings, finding{sentence: say.Text("digits:taught", winner)})
	}
	letters := []string{"A", "B", "C"}
	add := func(region digit.Region, sentence string) {
		findings = append(findings, finding{sentence, letters[0], region})
		letters = letters[1:]
	}
	best, second := strongest(r, +1)
	objection, _ := strongest(r, -1)
	if best.Sum > 0 {
		add(best, say.Text("digits:speaks-against", describe(best), winner, rival))
	} else {
		findings = append(findings, finding{sentence: say.Text("digits:nothing-tells", winner, rival)})
	}
	if second.Sum > worthSaying*best.Sum {
		add(second, say.Text("digits:so-does", describe(second)))
	}
	// Two patches can share a name, and the same words must not speak for both sides.
	said := slices.ContainsFunc(findings, func(f finding) bool { return f.letter != "" && describe(f.region) == describe(objection) })
	if -objection.Sum > worthSaying*best.Sum && !said {
		add(objection, say.Text("digits:speaks", describe(objection), rival))
	}
	return findings
}

// strongest returns the best region of ink and the best of paper for one side, the weightier first.
func strongest(r *digit.Reasons, sign float64) (first, second digit.Region) {
	first, second = r.Strongest(sign, true), r.Strongest(sign, false)
	if math.Abs(second.Sum) > math.Abs(first.Sum) {
		return second, first
	}
	return first, second
}
