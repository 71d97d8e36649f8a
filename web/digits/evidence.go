package digits

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/vugu/vugu"

	"bayeslab/models/digit"
	"bayeslab/models/ink"
	"bayeslab/web/ui"
)

const noRival = -1

// Evidence shows why the answer beat one rival: cell by cell, and summed.
type Evidence struct {
	verdict *digit.Verdict
	picked  int // the rival that the visitor chose, or noRival for the runner-up
	pointed bool
	cell    image.Point // what the visitor points at, else the most telling cell

	rival      int
	comparison digit.Comparison
}

// Items returns the evidence, feature by feature, for the pad to paint.
func (c *Evidence) Items() []digit.Evidence { return c.comparison.Evidence }

// Point selects a cell of the model's view.
func (c *Evidence) Point(cell image.Point) {
	c.cell = image.Pt(min(max(cell.X, 0), ink.Side-1), min(max(cell.Y, 0), ink.Side-1))
	c.pointed = true
}

// Step moves the selection.
func (c *Evidence) Step(by image.Point) { c.Point(c.cell.Add(by)) }

func (c *Evidence) pick(d int) {
	if d == c.picked || d == c.verdict.Digit {
		d = noRival
	}
	c.picked = d
}

func (c *Evidence) compare() {
	if c.verdict.Blank {
		c.comparison = digit.Comparison{}
		return
	}
	if c.rival = c.picked; c.rival == noRival || c.rival == c.verdict.Digit {
		c.rival = c.verdict.RunnerUp()
	}
	c.comparison = c.verdict.Against(c.rival)
	if c.pointed {
		return
	}
	strongest := math.Inf(-1)
	for _, e := range c.comparison.Evidence {
		if e.LogRatio > strongest {
			strongest, c.cell = e.LogRatio, e.Area.Min.Add(e.Area.Size().Div(2))
		}
	}
}

// here returns the features that cover the selected cell.
func (c *Evidence) here() (features []digit.Evidence) {
	for _, e := range c.comparison.Evidence {
		if c.cell.In(e.Area) {
			features = append(features, e)
		}
	}
	return features
}

// cursor outlines the selected cell and the area whose features cover it.
func (c *Evidence) cursor() vugu.HTML {
	if c.verdict.Blank {
		return ""
	}
	area := image.Rectangle{Min: c.cell, Max: c.cell.Add(image.Pt(1, 1))}
	if features := c.here(); len(features) > 0 {
		area = features[0].Area
	}
	return ui.Markup(`<svg class="cursor" viewBox="0 0 28 28" aria-hidden="true"><rect x="%d" y="%d" width="%d" height="%d"/>`+
		`<circle cx="%d.5" cy="%d.5" r=".18"/></svg>`, area.Min.X, area.Min.Y, area.Dx(), area.Dy(), c.cell.X, c.cell.Y)
}

func (c *Evidence) legend() vugu.HTML {
	if c.verdict.Blank {
		return ""
	}
	hint := "Press a bar to change the rival."
	if features := c.here(); c.pointed && len(features) > 0 {
		// The table may be out of sight, so its strongest row is repeated under the pointer.
		e := slices.MaxFunc(features, func(a, b digit.Evidence) int { return cmp.Compare(math.Abs(a.LogRatio), math.Abs(b.LogRatio)) })
		hint = fmt.Sprintf("%s, level %d: ln(%s / %s) = %s", featureName(e), e.Level, ui.Figure(e.For), ui.Figure(e.Against), ui.Signed(e.LogRatio))
	}
	return ui.Markup(`<span class="key for">for %d</span> <span class="key against">for %d</span> <span class="readout">%s</span>`,
		c.verdict.Digit, c.rival, hint)
}

func (c *Evidence) cellSummary() string {
	if c.verdict.Blank {
		return "Draw a digit, then point at the model's view."
	}
	summary := fmt.Sprintf("Row %d, column %d has grey level %d. ", c.cell.Y+1, c.cell.X+1, c.verdict.Seen[c.cell.Y*ink.Side+c.cell.X])
	features, sum := c.here(), 0.0
	for _, e := range features {
		sum += e.LogRatio
	}
	switch len(features) {
	case 0:
		return summary + "The model does not look here."
	case 1:
		return summary + "It adds " + ui.Signed(sum) + "."
	}
	return summary + fmt.Sprintf("The edges around it add %s; an arrow points into the ink.", ui.Signed(sum))
}

func (c *Evidence) cellTable() vugu.HTML {
	features := c.here()
	if len(features) == 0 {
		return ""
	}
	table := ui.Markup(`<table><thead><tr><th>Feature</th><th>Level</th><th>P(level | %d)</th><th>P(level | %d)</th><th>Log ratio</th></tr></thead><tbody>`,
		c.verdict.Digit, c.rival)
	for _, e := range features {
		table += ui.Markup(`<tr><td>%s</td><td>%d</td><td>%s</td><td>%s</td><td class="%s">%s</td></tr>`,
			featureName(e), e.Level, ui.Figure(e.For), ui.Figure(e.Against), ui.Side(e.LogRatio), ui.Signed(e.LogRatio))
	}
	return table + "</tbody></table>"
}

func featureName(e digit.Evidence) string {
	if e.Direction < 0 {
		return "ink"
	}
	return "edge " + string([]rune("→↘↓↙←↖↑↗")[e.Direction]) + "\ufe0e" // as text, not as an emoji
}

func (c *Evidence) question() string {
	if c.verdict.Blank {
		return "The sum"
	}
	return fmt.Sprintf("Why %d and not %d?", c.verdict.Digit, c.rival)
}

// term is one line of the sum that gives the difference between the two scores.
type term struct {
	name  string
	value float64
}

func (c *Evidence) terms() []term {
	forWinner, forRival := c.comparison.Sides()
	terms := []term{
		{fmt.Sprintf("%s for %d", ui.Count(forWinner.Features, "feature"), c.verdict.Digit), forWinner.Sum},
		{fmt.Sprintf("%s for %d", ui.Count(forRival.Features, "feature"), c.rival), forRival.Sum},
		{"Priors: how common each is", c.comparison.Prior},
	}
	for _, optional := range []term{{"Their other writing styles", c.comparison.OtherStyles}, {"What you taught", c.comparison.Taught}} {
		if optional.value != 0 {
			terms = append(terms, optional)
		}
	}
	return terms
}

func (c *Evidence) ledger() vugu.HTML {
	if c.verdict.Blank {
		return `<p class="note">Every feature's log ratio is added up here.</p>`
	}
	table := vugu.HTML("<table><tbody>")
	for _, t := range c.terms() {
		table += ui.Markup(`<tr><th scope="row">%s</th><td class="%s">%s</td></tr>`, t.name, ui.Side(t.value), ui.Signed(t.value))
	}
	total, scale := c.comparison.Total, c.comparison.Scale
	table += ui.Markup(`</tbody><tfoot><tr><th scope="row">Score of %d − score of %d</th><td>%s</td></tr></tfoot></table>`,
		c.verdict.Digit, c.rival, ui.Signed(total))
	exponent, why := fmt.Sprintf("%.2f", total), "Neighbouring cells repeat each other, so this model is far too sure."
	if scale != 1 {
		exponent, why = ui.Figure(scale)+" × "+exponent, "The factor makes up for features that repeat each other."
	}
	return table + ui.Markup(`<p class="formula">odds = e<sup>%s</sup> = <b>%s</b> to 1</p><p class="note">%s</p>`,
		exponent, odds(scale*total), why)
}

// odds writes e^logOdds, which may be too large for a float64.
func odds(logOdds float64) string {
	if logOdds > 700 {
		return "10" + ui.Superscripts(int(math.Round(logOdds/math.Ln10)))
	}
	return ui.Figure(math.Exp(logOdds))
}
