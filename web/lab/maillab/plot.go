package maillab

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/vugu/vugu"

	"bayeslab/models/say"
	"bayeslab/models/spam/experiment"
	"bayeslab/web/ui"
)

// The plot's area, in the units of its picture. Both axes run from 0 to 100%.
const plotWidth, plotHeight = 380, 230

const dotID = "threshold-"

func (r *run) place(e experiment.Errors) (x, y float64) {
	return plotWidth * float64(e.Flagged) / float64(r.HeldBack.Ham), plotHeight * (1 - float64(e.Missed)/float64(r.HeldBack.Spam))
}

func (r *run) line(class string) vugu.HTML {
	var points string
	for _, e := range r.Curve {
		x, y := r.place(e)
		points += fmt.Sprintf("%.1f,%.1f ", x, y)
	}
	return ui.Markup(`<polyline class="%s" points="%s"/>`, class, points)
}

// plot draws spam missed against ham flagged: a line for each run, and a dot for each threshold of the latest.
func (c *Trial) plot() (svg vugu.HTML) {
	r := c.shown
	if r == nil {
		return ""
	}
	for share := 0; share <= 100; share += 25 {
		x, y := plotWidth*share/100, plotHeight*(100-share)/100
		svg += ui.Markup(`<path class="grid" d="M%[1]d 0V%[4]dM0 %[2]dH%[5]d"/><text x="%[1]d" y="%[4]d" dy="18" text-anchor="middle">%[3]d%%</text>`+
			`<text x="-10" y="%[2]d" dy="4" text-anchor="end">%[3]d%%</text>`, x, y, share, plotHeight, plotWidth)
	}
	for i, other := range c.others() {
		x, y := other.place(other.Errors)
		svg += other.line("kept") + ui.Markup(`<circle class="kept" cx="%.1f" cy="%.1f" r="8"/><text x="%.1[1]f" y="%.1[2]f" dy="4" text-anchor="middle">%[3]s</text>`, x, y, letter(i))
	}
	svg += r.line("latest")
	for i, e := range r.Curve {
		x, y := r.place(e)
		svg += ui.Markup(`<circle id="%s%d" class="dot" cx="%.1f" cy="%.1f" r="3"><title>%s</title></circle>`,
			dotID, i, x, y, say.Text("maillab:plot-point", ui.ExactPercent(experiment.Thresholds[i]), e.Flagged, e.Missed))
	}
	x, y := r.place(r.Errors)
	return ui.Markup(`<svg viewBox="-62 -14 464 286" role="img" aria-label="%s">%s<circle class="chosen" cx="%.1f" cy="%.1f" r="8"/>`+
		`<text class="against" x="%d" y="%d" text-anchor="middle">%s</text><text class="for" transform="rotate(-90)" x="%d" y="-49" text-anchor="middle">%s</text></svg>`,
		say.Text("maillab:plot"), svg, x, y, plotWidth/2, plotHeight+37, say.Text("maillab:errors.flagged"), -plotHeight/2, say.Text("maillab:errors.missed"))
}

// pick takes the threshold of the dot that has this id, if one has.
func (c *Trial) pick(id string) {
	number, isDot := strings.CutPrefix(id, dotID)
	if i, err := strconv.Atoi(number); isDot && err == nil {
		c.knobs.threshold.Set(experiment.Thresholds[i])
	}
}
