package mail

import (
	"fmt"
	"strings"

	"github.com/vugu/vugu"

	"bayeslab/models/spam"
	"bayeslab/web/ui"
)

// ClueChart shows how each clue moves the probability, starting from 50%.
//
// Its axis is in log-odds, on which a clue's step is the same length wherever
// it starts. On a plain percent axis all but the first two would be invisible.
type ClueChart struct {
	view      *View
	stops     []float64 // the log-odds before each clue, and after the last
	low, high float64   // the axis
}

// Compute lays out the axis. Vugu calls it before each build.
func (c *ClueChart) Compute() {
	c.stops = append(c.stops[:0], 0)
	c.low, c.high = 0, spam.LogOdds(spam.Threshold)
	sum := 0.0
	for _, clue := range c.view.verdict.Clues {
		sum += spam.LogOdds(clue.P)
		c.stops = append(c.stops, sum)
		c.low, c.high = min(c.low, sum), max(c.high, sum)
	}
}

// x places log-odds on the axis, in percent of its width, leaving room for the labels.
func (c *ClueChart) x(logOdds float64) float64 { return 14 + 76*(logOdds-c.low)/(c.high-c.low) }

func (c *ClueChart) axis() vugu.HTML {
	return ui.Markup(`<span class="unseen">Step</span><svg aria-hidden="true"><text x="%.1f%%" y="40%%">50%%</text>`+
		`<text class="line" x="%.1f%%" y="85%%">90%%</text></svg>`, c.x(0), c.x(spam.LogOdds(spam.Threshold)))
}

func (c *ClueChart) rules() vugu.HTML {
	return ui.Markup(`<line x1="%.1f%%" x2="%.1[1]f%%" y2="100%%"/><line class="line" x1="%.1[2]f%%" x2="%.1[2]f%%" y2="100%%"/>`,
		c.x(0), c.x(spam.LogOdds(spam.Threshold)))
}

func (c *ClueChart) step(i int) vugu.HTML {
	from, to := c.x(c.stops[i]), c.x(c.stops[i+1])
	return ui.Markup(`<span class="unseen">%s</span><svg aria-hidden="true">%s<rect class="%s" x="%.1f%%" width="%.1f%%" y="20%%" height="60%%" rx="2"/></svg>`,
		ui.Signed(c.stops[i+1]-c.stops[i]), c.rules(), ui.Side(to-from), min(from, to), max(from-to, to-from, 0.5))
}

// tokenLabel writes a token, with what is unusual about it.
func tokenLabel(token string, known, taught bool) vugu.HTML {
	label := ui.Markup(`<bdi translate="no">%s</bdi>`, ui.Shorten(token, 100))
	switch {
	case taught:
		label += ` <small class="tag taught">taught</small>`
	case !known:
		label += ` <small class="tag">unknown</small>`
	}
	return label
}

func clueLabel(clue spam.Clue) vugu.HTML {
	label := tokenLabel(clue.Token, clue.Known, clue.Taught)
	if clue.Hidden {
		label += ` <small class="tag">hidden</small>`
	}
	return label
}

// formula fills in the combiner with the clues and their result.
//
//	P = Πp / (Πp + Π(1−p))
func (c *ClueChart) formula() vugu.HTML {
	forSpam, forHam := 1.0, 1.0
	var spamFactors, hamFactors []string
	for _, clue := range c.view.verdict.Clues {
		p := clue.P
		forSpam, forHam = forSpam*p, forHam*(1-p)
		spamFactors, hamFactors = append(spamFactors, ui.Chance(p)), append(hamFactors, ui.Chance(1-p))
	}
	return ui.Markup(`<dl class="products"><dt class="for">Πp</dt><dd>%s = <b>%s</b></dd><dt class="against">Π(1−p)</dt><dd>%s = <b>%s</b></dd></dl>`+
		`<p class="formula">P = %s = %s = <b>%s</b></p>`,
		strings.Join(spamFactors, " × "), ui.Figure(forSpam), strings.Join(hamFactors, " × "), ui.Figure(forHam),
		ui.Fraction("Πp", "Πp + Π(1−p)"), ui.Share(ui.Figure(forSpam), ui.Figure(forHam)), ui.Percent(c.view.verdict.P))
}

func (c *ClueChart) struckNote() string {
	if len(c.view.struck) == 0 {
		return ""
	}
	whole := &c.view.unstruck
	return fmt.Sprintf("With every clue it was “%s”, at %s. Bring back:", labelNames[whole.Label], ui.Percent(whole.P))
}
