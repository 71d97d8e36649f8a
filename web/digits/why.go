package digits

import (
	"fmt"
	"slices"
	"strconv"

	"bayeslab/models/digit"
	"bayeslab/models/say"
)

// Why shows the evidence on the visitor's own ink, says it in words, and ranks all ten digits.
type Why struct{ *subject }

func (c *Why) question() string {
	switch {
	case c.blank():
		return say.Text("digits:why")
	case !c.verdict.Sure:
		return say.Text("digits:why-nearer", c.winner(), c.rival)
	}
	return say.Text("digits:why-not", c.winner(), c.rival)
}

// speaksFor names a side in the key.
func (c *Why) speaksFor(d int, otherwise say.Key) string {
	if c.blank() {
		return otherwise.String()
	}
	return say.Text("digits:for", d)
}

// ranking lists the digits, the best first. Counting places is much less to download than a sort.
func (c *Why) ranking() (digits [digit.Digits]int) {
	for d, score := range c.verdict.Score {
		place := 0
		for other, theirs := range c.verdict.Score {
			if theirs > score || theirs == score && other < d {
				place++
			}
		}
		digits[place] = d
	}
	return digits
}

// behind is the best score less a digit's.
func (c *Why) behind(d int) float64 { return c.verdict.Score[c.winner()] - c.verdict.Score[d] }

// height is that of a digit's bar, from 0 to 100. It shows a score: all but one of the probabilities are mostly too small to see.
func (c *Why) height(d int) int {
	const stub = 8 // the last digit's
	if c.blank() {
		return 0
	}
	last := max(c.verdict.Score[c.winner()]-slices.Min(c.verdict.Score[:]), 1)
	return 100 - int((100-stub)*c.behind(d)/last)
}

func (c *Why) score(d int) string {
	switch {
	case c.blank():
		return ""
	case d == c.winner():
		return say.Text("digits:best")
	}
	return strconv.Itoa(int(c.behind(d) + 0.5))
}

// chance is in whole percent, which fits a tenth of a phone's width.
func (c *Why) chance(d int) string {
	switch p := c.verdict.P[d]; {
	case c.blank():
		return ""
	case p > 0.99:
		return ">99%"
	case p < 0.01:
		return "<1%"
	default:
		return fmt.Sprintf("%.0f%%", 100*p)
	}
}

func (c *Why) pick(d int) {
	if d != c.winner() {
		c.picked = d
	}
}
