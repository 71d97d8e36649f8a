package digits

import (
	"fmt"
	"slices"

	"github.com/vugu/vugu"

	"bayeslab/models/digit"
	"bayeslab/models/percent"
	"bayeslab/web/ui"
)

// Why shows the evidence on the visitor's own ink, says it in words, and ranks all ten digits.
type Why struct{ *subject }

func (c *Why) question() string {
	switch {
	case c.blank():
		return "Why?"
	case !c.verdict.Sure:
		return fmt.Sprintf("Why nearer to %d than to %d?", c.winner(), c.rival)
	}
	return fmt.Sprintf("Why %d and not %d?", c.winner(), c.rival)
}

// speaksFor names a side in the key.
func (c *Why) speaksFor(d int, otherwise string) string {
	if c.blank() {
		return "For the " + otherwise
	}
	return fmt.Sprint("For ", d)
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

// bar draws a score, not a probability: all but one of those are mostly too small to see.
func (c *Why) bar(d int) vugu.HTML {
	const stub = 0.08 // the height of the last digit's bar
	height, score, chance := 0.0, "", ""
	if !c.blank() {
		last := max(c.verdict.Score[c.winner()]-slices.Min(c.verdict.Score[:]), 1)
		height, chance = 1-(1-stub)*c.behind(d)/last, wholePercent(c.verdict.P[d])
		score = fmt.Sprintf("%.0f", c.behind(d))
		if d == c.winner() {
			score = "best"
		}
	}
	return ui.Markup(`<b>%d</b> <svg viewBox="0 0 1 100" preserveAspectRatio="none" aria-hidden="true"><rect width="1" y="%.0f" height="100"/></svg>`+
		`<span class="unseen">behind by</span> <i>%s</i> <small>%s</small>`, d, 100*(1-height), score, chance)
}

// wholePercent is short enough for a tenth of a phone's width.
func wholePercent(p float64) string {
	switch {
	case p > 0.99:
		return ">99%"
	case p < 0.01:
		return "<1%"
	}
	return fmt.Sprintf("%.0f%%", 100*p)
}

func (c *Why) barTitle(d int) string {
	if c.blank() {
		return ""
	}
	return fmt.Sprintf("%d is %s likely", d, percent.Probability(c.verdict.P[d]))
}

func (c *Why) pick(d int) {
	if d != c.winner() {
		c.picked = d
	}
}
