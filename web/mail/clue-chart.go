package mail

import (
	"slices"
	"strconv"
	"strings"

	"github.com/vugu/vugu"

	"bayeslab/models/percent"
	"bayeslab/models/say"
	"bayeslab/models/spam"
	"bayeslab/web/ui"
)

// ClueChart shows how each clue moves the probability, starting from 50%.
//
// Its axis is in log-odds, on which a clue's step is the same length wherever
// it starts. On a plain percent axis all but the first two would be invisible.
type ClueChart struct {
	view            *View
	stops           []float64 // the log-odds before each clue, and after the last
	line            float64   // the threshold, as log-odds
	low, high       float64   // the axis
	forSpam, forHam product
	opened          spam.Strike // names the clue whose arithmetic is shown
}

// Compute lays out the axis. Vugu calls it before each build.
func (c *ClueChart) Compute() {
	c.stops = append(c.stops[:0], 0)
	c.line = spam.LogOdds(c.view.rules().Threshold)
	c.low, c.high = min(0, c.line), max(1, c.line)
	c.forSpam, c.forHam = product{value: 1}, product{value: 1}
	sum := 0.0
	for _, clue := range c.clues() {
		c.forSpam.times(clue.P)
		c.forHam.times(1 - clue.P)
		sum += spam.LogOdds(clue.P)
		c.stops = append(c.stops, sum)
		c.low, c.high = min(c.low, sum), max(c.high, sum)
	}
}

// x places log-odds on the axis, in percent of its width, leaving room for the labels.
func (c *ClueChart) x(logOdds float64) float64 { return 14 + 76*(logOdds-c.low)/(c.high-c.low) }

func (c *ClueChart) axis() vugu.HTML {
	return ui.Markup(`<span class="unseen">%s</span><svg aria-hidden="true"><text x="%.1f%%" y="40%%">50%%</text>`+
		`<text class="line" x="%.1f%%" y="85%%">%s</text></svg>`, say.Text("mail:step"), c.x(0), c.x(c.line), c.threshold())
}

func (c *ClueChart) threshold() string { return ui.ExactPercent(c.view.rules().Threshold) }

func (c *ClueChart) rules() vugu.HTML {
	return ui.Markup(`<line x1="%.1f%%" x2="%.1[1]f%%" y2="100%%"/><line class="line" x1="%.1[2]f%%" x2="%.1[2]f%%" y2="100%%"/>`,
		c.x(0), c.x(c.line))
}

func (c *ClueChart) step(i int) vugu.HTML {
	from, to := c.x(c.stops[i]), c.x(c.stops[i+1])
	return ui.Markup(`<span class="unseen">%s</span><svg aria-hidden="true">%s<rect class="%s" x="%.1f%%" width="%.1f%%" y="20%%" height="60%%" rx="2"/></svg>`,
		ui.Signed(c.stops[i+1]-c.stops[i]), c.rules(), ui.Side(to-from), min(from, to), max(from-to, to-from, 0.5))
}

// remark says what is unusual about a clue or a word, if anything.
func remark(known, taught, hidden bool) string {
	switch {
	case hidden:
		return "hidden"
	case taught:
		return "taught"
	case !known:
		return "unknown"
	}
	return ""
}

func tagText(remark string) string { return say.Key("mail:tag." + remark).String() }

func (c *ClueChart) clues() []spam.Clue {
	if c.view.shown == nil {
		return nil
	}
	return c.view.shown.verdict.Clues
}

func (c *ClueChart) strikes() []spam.Strike {
	if c.view.shown == nil {
		return nil
	}
	return c.view.shown.strikes()
}

// addsUp reports whether the clues' sum is worth showing. Under "unsure" it would look like an answer.
func (c *ClueChart) addsUp() bool {
	return c.view.shown != nil && c.view.shown.verdict.Label != spam.Unsure
}

func (c *ClueChart) caption() string {
	model := say.Key("mail:model-note." + c.view.model).String()
	switch {
	case c.view.shown == nil:
		return model
	case !c.addsUp():
		return say.Sentences(model, say.Text("mail:no-sum"), c.view.shown.verdict.Note)
	}
	return say.Sentences(model, say.Text("mail:adds-up", c.threshold()))
}

func (c *ClueChart) open(clue spam.Clue) {
	if c.opened == clue.Strike() {
		c.opened = spam.Strike{}
	} else {
		c.opened = clue.Strike()
	}
}

// toggle strikes a clue or a word out, or brings it back, and keeps the keyboard's focus nearby.
func (c *ClueChart) toggle(strike spam.Strike, row int) {
	c.view.shown.toggle(strike)
	clues := c.clues()
	if i := slices.IndexFunc(clues, func(clue spam.Clue) bool { return clue.Strike() == strike }); i >= 0 {
		row = i
	} else if i := slices.IndexFunc(clues, func(clue spam.Clue) bool { return clue.Strike() == c.opened }); i >= 0 && !strike.IsPassage {
		c.view.browser.Focus("clue-" + strconv.Itoa(i))
		return
	}
	if len(clues) == 0 {
		c.view.browser.Focus("struck")
	} else {
		c.view.browser.Focus("strike-" + strconv.Itoa(min(row, len(clues)-1)))
	}
}

// product is one side of the combiner, written out.
//
//	P = Πp / (Πp + Π(1−p))
type product struct {
	factors []string
	value   float64
}

func (p *product) times(factor float64) {
	p.factors, p.value = append(p.factors, ui.Figure(factor)), p.value*factor
}

func (p *product) String() string {
	return strings.Join(p.factors, " × ") + " = " + ui.Figure(p.value)
}

func (c *ClueChart) formula() vugu.HTML {
	return ui.Markup(`P = %s = %s = <b>%s</b>`, ui.Fraction("Πp", "Πp + Π(1−p)"),
		ui.Share(ui.Figure(c.forSpam.value), ui.Figure(c.forHam.value)), percent.Probability(c.view.shown.verdict.P))
}

func (c *ClueChart) running(clue spam.Clue) string {
	if !c.addsUp() {
		return ""
	}
	return percent.Probability(clue.Running)
}
