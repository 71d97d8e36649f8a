package digits

import (
	"fmt"
	"image"
	"math"

	"github.com/vugu/vugu"

	"bayeslab/models/digit"
	"bayeslab/models/ink"
	"bayeslab/models/say"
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

// byEdges reports whether the features are edges, and not cells.
func (c *Arithmetic) byEdges() bool { return c.reasons.Evidence[0].Direction >= 0 }

// tuned reports whether the likelihoods come from gradient descent, and not from counting.
func (c *Arithmetic) tuned() bool {
	_, _, isCounted := c.model.Counted()
	return !isCounted
}

// picture is the model's view, with the selected features' area outlined.
func (c *Arithmetic) picture() vugu.HTML {
	if !c.shown() {
		return ""
	}
	return ui.GridPicture(&c.verdict.Seen) + ui.Markup(`<svg class="cursor" viewBox="0 0 28 28" aria-hidden="true"><rect %s/>`+
		`<circle cx="%d.5" cy="%d.5" r=".25"/></svg>`, extent(ink.BoxOf(c.here()[0].Area)), c.cell.X, c.cell.Y)
}

func (c *Arithmetic) cellSummary() string {
	summary := say.Text("digits:cell", c.cell.Y+1, c.cell.X+1, c.verdict.Seen[c.cell.Y*ink.Side+c.cell.X])
	sum := 0.0
	for _, e := range c.here() {
		sum += e.LogRatio
	}
	if c.byEdges() {
		return say.Sentences(summary, say.Text("digits:edges-add", ui.Signed(sum)))
	}
	return say.Sentences(summary, say.Text("digits:cell-adds", ui.Signed(sum)))
}

func featureName(e digit.Evidence) string {
	if e.Direction < 0 {
		return say.Text("digits:feature-ink")
	}
	return say.Text("digits:feature-edge", string([]rune("→↘↓↙←↖↑↗")[e.Direction])+"\ufe0e") // as text, not as an emoji
}

// term is one line of the sum that gives the difference between the two scores.
type term struct {
	name  string
	value float64
}

func (c *Arithmetic) terms() []term {
	forWinner, forRival := c.reasons.Sides()
	terms := []term{
		{say.Text("digits:features-for", forWinner.Features, c.winner()), forWinner.Sum},
		{say.Text("digits:features-for", forRival.Features, c.rival), forRival.Sum},
		{say.Text("digits:priors"), c.reasons.Prior},
	}
	for _, optional := range []term{{say.Text("digits:other-styles"), c.reasons.OtherStyles}, {say.Text("digits:lessons"), c.reasons.Taught}} {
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
