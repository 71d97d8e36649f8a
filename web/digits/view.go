// Package digits is the Digits view: draw, read the answer, and see why.
package digits

//go:generate go tool vugugen -skip-go-mod -skip-main -s

import (
	"fmt"
	"image"

	"github.com/vugu/vugu"

	"bayeslab/models/digit"
	"bayeslab/models/ink"
	"bayeslab/models/profile"
	"bayeslab/web/store"
	"bayeslab/web/ui"
)

// Browser is what this package asks of the outside.
type Browser interface {
	ui.Updater
	// Picture waits for a file's pixels, turned upright.
	Picture(file ui.File) (image.Image, error)
}

// View is the pad, its answer, and the reasons for that answer.
type View struct {
	Evidence Evidence
	gallery  Gallery
	browser  Browser
	store    *store.Store

	model   string
	sketch  sketch
	history []sketch
	changes int // counts what was put on the pad, so that a slow picture cannot overwrite later work
	penDown bool
	problem string
	thanks  string

	grid    ink.Grid
	verdict digit.Verdict
}

var digitModelNotes = map[string]string{
	"strokes": "Straightens the digit, then weighs the direction of its edges against several writing styles.",
	"pixels":  "The textbook model: each of the 784 cells votes with its grey level, one of 8.",
	"binary":  "The textbook model with 2 levels: a cell is either ink or paper.",
}

// New returns the view as a visitor first sees it.
func New(browser Browser, lessons *store.Store) *View {
	c := &View{browser: browser, store: lessons, model: digit.Names[0], sketch: digitSamples[0].sketch()}
	c.Evidence.verdict, c.gallery.verdict = &c.verdict, &c.verdict
	c.Evidence.picked = noRival
	return c
}

// Compute classifies the sketch. Vugu calls it before each build.
func (c *View) Compute() {
	var err error
	if c.grid, err = c.sketch.grid(); err != nil {
		c.problem = ui.Sentence(err.Error())
	}
	model := c.store.DigitModel(c.model)
	c.verdict = model.Classify(&c.grid)
	c.Evidence.compare()
	c.gallery.use(model)
}

// Canvas returns the 28×28 cells of the pad as drawn.
func (c *View) Canvas() ink.Grid { return c.sketch.canvas() }

// Seen returns the model's view of the pad.
func (c *View) Seen() ink.Grid { return c.verdict.Seen }

func (c *View) padPicture() vugu.HTML {
	switch {
	case c.sketch.picture != nil:
		return ui.GridPicture(c.sketch.picture)
	case len(c.sketch.strokes) == 0:
		return `<span class="hint">Draw one digit, at any size</span>`
	case c.sketch.sample != nil:
		return c.sketch.sample.picture + `<span class="hint corner">A sample. Draw over it.</span>`
	}
	return strokePicture(c.sketch.strokes)
}

// answer is the digit, or "" for a blank.
func (c *View) answer() string {
	if c.verdict.Blank {
		return ""
	}
	return fmt.Sprint(c.verdict.Digit)
}

func (c *View) headline() vugu.HTML {
	v := &c.verdict
	switch {
	case v.Blank:
		return `<b class="big" aria-hidden="true">·</b> <span><strong>No answer</strong> The pad is blank.</span>`
	case !v.Sure:
		return ui.Markup(`<b class="big" aria-hidden="true">?</b> <span><strong>Not sure</strong> %s Nearest: %d.</span>`, ui.Sentence(v.Doubt), v.Digit)
	}
	next := v.RunnerUp()
	return ui.Markup(`<b class="big">%d</b> <span><strong>%s likely</strong> Next is %d, at %s.</span>`,
		v.Digit, ui.Percent(v.P[v.Digit]), next, ui.Percent(v.P[next]))
}

func (c *View) bar(d int) vugu.HTML {
	p := c.verdict.P[d]
	label := "–"
	if !c.verdict.Blank {
		label = fmt.Sprintf("%.0f", 100*p)
	}
	return ui.Markup(`<b>%d</b><svg viewBox="0 0 1 100" preserveAspectRatio="none" aria-hidden="true">`+
		`<rect width="1" y="%.1f" height="100"/></svg><small>%s</small><span class="unseen">percent</span>`, d, 100*(1-p), label)
}

func (c *View) barClass(d int) string {
	switch {
	case c.verdict.Blank:
	case d == c.verdict.Digit:
		return "for"
	case d == c.Evidence.rival:
		return "against"
	}
	return "even"
}

func (c *View) teach(d int) {
	if c.verdict.Blank {
		c.thanks = "Draw a digit first."
		return
	}
	example, asked := digit.Example{Digit: d, Grid: c.grid}, c.changes
	c.store.Teach(func(p *profile.Profile, when int64) (bool, error) { return p.TeachDigit(example, when) }, func(outcome string) {
		if asked == c.changes {
			c.thanks = outcome
		}
	})
}
