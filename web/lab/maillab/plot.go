package maillab

import (
	"strconv"
	"strings"

	"github.com/vugu/vugu"

	"bayeslab/models/say"
	"bayeslab/models/spam/experiment"
	"bayeslab/web/lab/figure"
	"bayeslab/web/ui"
)

const dotID = "threshold-"

func (r *run) point(e experiment.Errors, title string) figure.Point {
	return figure.Point{X: float64(e.Flagged) / float64(r.HeldBack.Ham), Y: float64(e.Missed) / float64(r.HeldBack.Spam), Title: title}
}

// line has a point for each threshold, and a ring at the run's own. Only a kept run has a letter.
func (r *run) line(letter string) figure.Line {
	line := figure.Line{Earlier: letter != "", Chosen: new(r.point(r.Errors, letter))}
	for i, e := range r.Curve {
		p := r.point(e, say.Text("maillab:plot-point", ui.ExactPercent(experiment.Thresholds[i]), e.Flagged, e.Missed))
		p.ID = dotID + strconv.Itoa(i)
		line.Points = append(line.Points, p)
	}
	return line
}

// plot draws spam missed against ham flagged.
func (c *Trial) plot() vugu.HTML {
	if c.shown == nil {
		return ""
	}
	var lines []figure.Line
	for i, r := range c.others() {
		lines = append(lines, r.line(letter(i)))
	}
	axis := func(label say.Key) figure.Axis {
		return figure.Axis{Label: label.String(), Ticks: []float64{0, .25, .5, .75, 1}, Format: ui.ExactPercent}
	}
	return figure.Plot(say.Text("maillab:plot"), axis("maillab:errors.flagged"), axis("maillab:errors.missed"), append(lines, c.shown.line(""))...)
}

// pick takes the threshold of the dot that has this id, if one has.
func (c *Trial) pick(id string) {
	number, isDot := strings.CutPrefix(id, dotID)
	if i, err := strconv.Atoi(number); isDot && err == nil {
		c.knobs.threshold.Set(experiment.Thresholds[i])
	}
}
