package digits

import (
	"fmt"
	"image"
	"math"

	"github.com/vugu/vugu"

	"bayeslab/models/digit"
	"bayeslab/models/ink"
	"bayeslab/web/ui"
)

// Arithmetic is the step below the picture: each feature's likelihoods, and their sum.
type Arithmetic struct {
	*subject
	open    bool
	pointed bool
	cell    image.Point // what the visitor points at, else the most telling cell
}

// Point selects a cell of the model's view.
func (c *Arithmetic) Point(cell image.Point) {
	c.cell = image.Pt(min(max(cell.X, 0), ink.Side-1), min(max(cell.Y, 0), ink.Side-1))
	c.pointed = true
}

// Step moves the selection.
func (c *Arithmetic) Step(by image.Point) { c.Point(c.cell.Add(by)) }

// Compute selects the most telling cell, until the visitor points at another.
func (c *Arithmetic) Compute() {
	strongest := math.Inf(-1)
	for _, e := range c.reasons.Evidence {
		if !c.pointed && e.LogRatio > strongest {
			strongest, c.cell = e.LogRatio, e.Area.Min.Add(e.Area.Size().Div(2))
		}
	}
}

func (c *Arithmetic) shown() bool { return c.open && !c.blank() }

// here returns the features that cover the selected cell.
func (c *Arithmetic) here() (features []digit.Evidence) {
	for _, e := range c.reasons.Evidence {
		if c.cell.In(e.Area) {
			features = append(features, e)
		}
	}
	return features
}

// byEdges reports whether the features are edges, whose likelihoods are tuned, and not cells, whose are counted.
func (c *Arithmetic) byEdges() bool { return c.reasons.Evidence[0].Direction >= 0 }

// picture is the model's view, with the selected features' area outlined.
func (c *Arithmetic) picture() vugu.HTML {
	if !c.shown() {
		return ""
	}
	return ui.GridPicture(&c.verdict.Seen) + ui.Markup(`<svg class="cursor" viewBox="0 0 28 28" aria-hidden="true"><rect %s/>`+
		`<circle cx="%d.5" cy="%d.5" r=".25"/></svg>`, extent(ink.BoxOf(c.here()[0].Area)), c.cell.X, c.cell.Y)
}

func (c *Arithmetic) cellSummary() string {
	summary := fmt.Sprintf("Row %d, column %d has grey level %d. ", c.cell.Y+1, c.cell.X+1, c.verdict.Seen[c.cell.Y*ink.Side+c.cell.X])
	sum := 0.0
	for _, e := range c.here() {
		sum += e.LogRatio
	}
	if c.byEdges() {
		return summary + fmt.Sprintf("The edges around it add %s; an arrow points into the ink.", ui.Signed(sum))
	}
	return summary + fmt.Sprintf("It adds %s.", ui.Signed(sum))
}

func featureName(e digit.Evidence) string {
	if e.Direction < 0 {
		return "ink"
	}
	return "edge " + string([]rune("→↘↓↙←↖↑↗")[e.Direction]) + "\ufe0e" // as text, not as an emoji
}

// term is one line of the sum that gives the difference between the two scores.
type term struct {
	name  string
	value float64
}

func (c *Arithmetic) terms() []term {
	forWinner, forRival := c.reasons.Sides()
	terms := []term{
		{fmt.Sprintf("%s for %d", ui.Count(forWinner.Features, "feature"), c.winner()), forWinner.Sum},
		{fmt.Sprintf("%s for %d", ui.Count(forRival.Features, "feature"), c.rival), forRival.Sum},
		{"Priors: how common each is", c.reasons.Prior},
	}
	for _, optional := range []term{{"Their other writing styles", c.reasons.OtherStyles}, {"What you taught", c.reasons.Taught}} {
		if optional.value != 0 {
			terms = append(terms, optional)
		}
	}
	return terms
}

func (c *Arithmetic) exponent() string {
	total := fmt.Sprintf("%.2f", c.reasons.Total)
	if c.reasons.Scale == 1 {
		return total
	}
	return ui.Figure(c.reasons.Scale) + " × " + total
}

// odds writes e^logOdds, which may be too large for a float64.
func odds(logOdds float64) string {
	if logOdds > 700 {
		return "10" + ui.Superscripts(int(math.Round(logOdds/math.Ln10)))
	}
	return ui.Figure(math.Exp(logOdds))
}
