package digitpanel

import (
	"fmt"
	"strings"

	"github.com/vugu/vugu"

	"bayeslab/models/digit"
	"bayeslab/models/ink"
	"bayeslab/models/say"
	"bayeslab/web/ui"
)

// Inspector follows one cell of a class picture from count to fraction to logarithm.
type Inspector struct {
	stage       *Stage
	digit       int
	row, column *ui.Slider // from 1
}

func newInspector(stage *Stage) Inspector {
	var stops []float64
	for n := range ink.Side {
		stops = append(stops, float64(n+1))
	}
	return Inspector{stage, 3, ui.NewSlider("lab-row", say.Text("lab:row"), stops, 14, whole), ui.NewSlider("lab-column", say.Text("lab:column"), stops, 15, whole)}
}

func (c *Inspector) cell() int { return (int(c.row.Value())-1)*ink.Side + int(c.column.Value()) - 1 }

func (c *Inspector) hasCounts() bool {
	if c.stage.model == nil {
		return false
	}
	_, _, isCounted := c.stage.model.Counted()
	return isCounted
}

// estimates returns the cell's likelihood at each level.
func (c *Inspector) estimates() []digit.Estimate {
	if !c.hasCounts() {
		return nil
	}
	counts, settings, _ := c.stage.model.Counted()
	byLevel := c.stage.model.Likelihoods(c.digit, featureAt(counts.Measures, c.cell()))
	return byLevel[:settings.Levels]
}

func (c *Inspector) subject() string {
	if !c.hasCounts() {
		return say.Text("lab:cell-waiting")
	}
	counts, _, _ := c.stage.model.Counted()
	prior := say.Text("lab:prior-is", ui.Figure(c.stage.model.Prior(c.digit).P()))
	if !counts.Edges {
		return say.Sentences(say.Text("lab:cell-ink", counts.Images(c.digit), c.digit), prior)
	}
	arrow := string([]rune("→↘↓↙←↖↑↗")[featureAt(counts.Measures, c.cell())%digit.Directions]) + "\ufe0e" // as text, not as an emoji
	return say.Sentences(say.Text("lab:cell-edge", counts.Images(c.digit), c.digit, arrow), prior)
}

func fraction(e digit.Estimate) vugu.HTML {
	smoothing := ui.Plain(e.Smoothing)
	return ui.Markup("(%d + %s) / (%d + %d×%s)", e.Count, smoothing, e.Total, e.Outcomes, smoothing)
}

func logarithm(e digit.Estimate) string {
	if e.P() == 0 {
		return "−∞"
	}
	return strings.Replace(fmt.Sprintf("%.2f", e.Log()), "-", "−", 1)
}
