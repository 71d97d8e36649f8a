package digitpanel

import (
	"slices"
	"strconv"

	"github.com/vugu/vugu"

	"bayeslab/models/say"
	"bayeslab/web/lab/figure"
	"bayeslab/web/ui"
)

func (r *run) name() string {
	name := r.fileName
	if name == "" {
		name = departures(r.recipe)
	}
	if r.set.own {
		return say.List(r.set.name, name)
	}
	return name
}

func (c *View) latestFirst() []*run {
	runs := slices.Clone(c.runs)
	slices.Reverse(runs)
	return runs
}

// plot draws the learning curve, over those of earlier runs on the same examples.
func (c *View) plot() vugu.HTML {
	sizes := figure.Axis{Label: say.Text("lab:size"), Ticks: []float64{10, 100}, Format: whole, Logarithmic: true}
	for last := 100; last < c.set.training; last *= 10 {
		sizes.Ticks = append(sizes.Ticks, float64(10*last))
	}
	accuracies := figure.Axis{Label: say.Text("lab:accuracy"), Ticks: []float64{0, 20, 40, 60, 80, 100}, Format: func(p float64) string { return whole(p) + "%" }}
	var lines []figure.Line
	for _, r := range c.runs {
		if r.set != c.set || r.trained() == 0 {
			continue
		}
		line := figure.Line{Earlier: r != c.shown}
		for _, m := range r.curve {
			title := say.Text("lab:milestone", m.size, share(m.correct, r.total()))
			line.Points = append(line.Points, figure.Point{X: float64(m.size), Y: 100 * float64(m.correct) / float64(r.total()), Title: title})
		}
		lines = append(lines, line)
	}
	return figure.Plot(say.Text("lab:curve-title"), sizes, accuracies, lines...)
}

// saveResults writes each point of each run's curve. Its headings and values are those of `tools train`'s flags.
func (c *View) saveResults() {
	rows := [][]string{{"data", "file", "levels", "smoothing", "prior", "straighten", "edges", "size", "correct", "total"}}
	for _, r := range c.runs {
		prior := "counted"
		if r.recipe.EqualPriors {
			prior = "equal"
		}
		settings := []string{strconv.Itoa(r.recipe.Levels), ui.Plain(r.recipe.Smoothing), prior, strconv.FormatBool(r.recipe.Straighten), strconv.FormatBool(r.recipe.Edges)}
		if r.trained() == 0 { // the strokes model, which has no such settings
			clear(settings)
		}
		for _, m := range r.curve {
			rows = append(rows, slices.Concat([]string{r.set.name, r.fileName}, settings, []string{strconv.Itoa(m.size), strconv.Itoa(m.correct), strconv.Itoa(r.total())}))
		}
	}
	c.browser.Download("digit-runs.csv", figure.CSV(rows))
}

// examples is how many the model learned from, which only a counted one knows.
func (r *run) examples() string {
	if r.trained() == 0 {
		return "–"
	}
	return say.Thousands(r.trained())
}
