package digits

import (
	"fmt"
	"math"

	"bayeslab/models/digit"
)

// finding is one reason in words. Most are about a region, which the picture marks with a letter.
type finding struct {
	sentence string
	letter   string
	region   digit.Region
}

// worthSaying is the least weight of a further finding, as a share of the first one's.
const worthSaying = 0.15

var (
	placePhrases = [...]string{
		digit.UpperLeft: "at the upper left", digit.Top: "near the top", digit.UpperRight: "at the upper right",
		digit.Left: "on the left", digit.Middle: "in the middle", digit.Right: "on the right",
		digit.LowerLeft: "at the lower left", digit.Bottom: "near the bottom", digit.LowerRight: "at the lower right",
	}
	sideNames = [...]string{
		digit.UpperLeft: "upper left", digit.Top: "top", digit.UpperRight: "upper right",
		digit.Left: "left side", digit.Right: "right side",
		digit.LowerLeft: "lower left", digit.Bottom: "bottom", digit.LowerRight: "lower right",
	}
)

func describe(r digit.Region) string {
	switch {
	case r.Inked:
		return "ink " + placePhrases[r.Place]
	case r.Open:
		return "open " + sideNames[r.Place]
	}
	return "empty space " + placePhrases[r.Place]
}

// find puts the strongest evidence in words: a lesson if one counts, then ink
// and missing ink for the winner, then the best that can be said for the rival.
func find(r *digit.Reasons, winner, rival int) (findings []finding) {
	if r.Taught > 0 {
		findings = append(findings, finding{sentence: fmt.Sprintf("It is like a drawing that you taught as %d.", winner)})
	}
	letters := []string{"A", "B", "C"}
	add := func(region digit.Region, format string, args ...any) {
		findings = append(findings, finding{fmt.Sprintf(format, args...), letters[0], region})
		letters = letters[1:]
	}
	best, second := strongest(r, +1)
	objection, _ := strongest(r, -1)
	if best.Sum > 0 {
		add(best, "The %s speaks for %d against %d.", describe(best), winner, rival)
	}
	if second.Sum > worthSaying*best.Sum {
		add(second, "So does the %s.", describe(second))
	}
	if -objection.Sum > worthSaying*best.Sum {
		add(objection, "The %s speaks for %d.", describe(objection), rival)
	}
	if findings == nil {
		return []finding{{sentence: fmt.Sprintf("Nothing in the ink tells %d from %d.", winner, rival)}}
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
