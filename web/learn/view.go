// Package learn is the Learn view: a tutorial on naive Bayes.
package learn

//go:generate go tool vugugen -skip-go-mod -skip-main -s

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/vugu/vugu"

	"bayeslab/models/email"
	"bayeslab/models/ink"
	"bayeslab/models/percent"
	"bayeslab/models/spam"
	"bayeslab/web/samples"
	"bayeslab/web/ui"
)

// View is the tutorial. Its prose is in the template, and its figures are here.
type View struct {
	areas, bayes  wordSliders
	first, second *ui.Slider
	clueCount     *ui.Slider
	factors       *ui.Slider
	pretend       *ui.Slider
	repeats       *ui.Slider
	results       Results

	clues      []spam.Clue // Graham's, for the sample scam
	two, eight vugu.HTML   // a sample digit in that many levels
}

// wordSliders sets up a world of mail and one word in it.
type wordSliders struct{ prior, inSpam, inHam *ui.Slider }

var (
	tenths = []float64{.1, .2, .3, .4, .5, .6, .7, .8, .9}
	shares = []float64{.0001, .0002, .0005, .001, .002, .005, .01, .02, .05, .1, .15, .2, .3, .4, .5, .6, .7, .8, .9, .95, .99}
	leans  = []float64{.01, .03, .05, .1, .2, .3, .4, .5, .6, .7, .8, .9, .95, .97, .99}
)

// exactPercent is for shares that the visitor set, which may be close to 0 or to 1.
func exactPercent(p float64) string {
	if p > 0.999 {
		return plain(math.Round(1e4*p)/100) + "%"
	}
	return ui.Figure(100*p) + "%"
}

func plain(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

// series returns step, 2×step, and so on up to last.
func series(step, last int) (stops []float64) {
	for n := step; n <= last; n += step {
		stops = append(stops, float64(n))
	}
	return stops
}

func newWordSliders(id string, stops []float64, prior, inSpam, inHam float64) wordSliders {
	return wordSliders{
		ui.NewSlider(id+"-prior", "Mail that is spam", stops, prior, exactPercent),
		ui.NewSlider(id+"-spam", "Spam that has the word", stops, inSpam, exactPercent),
		ui.NewSlider(id+"-ham", "Ham that has the word", stops, inHam, exactPercent),
	}
}

// New returns the tutorial, which ends with the results in reportFile.
func New(reportFile string) *View {
	return &View{
		results:   Results{reportFile: reportFile},
		areas:     newWordSliders("areas", tenths, .4, .6, .1),
		bayes:     newWordSliders("bayes", shares, .5, .05, .0005),
		first:     ui.NewSlider("first-word", "The first word says", leans, .97, plain),
		second:    ui.NewSlider("second-word", "The second word says", leans, .99, plain),
		clueCount: ui.NewSlider("clue-count", "Graham’s clues in the sample scam", series(1, spam.MaxClues), spam.MaxClues, plain),
		factors:   ui.NewSlider("factors", "Cells, each with likelihood 0.3", series(ink.Side, ink.Cells), 420, plain),
		pretend:   ui.NewSlider("pretend", "Pretend sightings of each level", []float64{0, .01, .1, .5, 1, 2, 5, 10, 100}, 1, plain),
		repeats:   ui.NewSlider("repeats", "Times that one clue is counted", series(1, 8), 3, plain),
	}
}

// Init works out the examples, whenever the tutorial comes into sight. Vugu calls it.
func (c *View) Init() {
	c.results.load()
	c.clues = ui.Must(spam.Shipped("graham")).Judge(ui.Must(email.Paste(samples.Text("scam.txt"), ""))).Clues
	eight := ui.Must(samples.Drawings[0].Strokes.Grid())
	two := eight
	for i, level := range two {
		two[i] = level / (ink.Levels / 2) * (ink.Levels - 1)
	}
	c.two, c.eight = ui.GridPicture(&two), ui.GridPicture(&eight)
}

// joint returns the shares of all mail that are spam with the word, and ham with it.
//
//	P(spam and word) = P(spam) × P(word | spam)
func (w wordSliders) joint() (spamWith, hamWith float64) {
	return w.prior.Value() * w.inSpam.Value(), (1 - w.prior.Value()) * w.inHam.Value()
}

// square draws all mail as a square: spam on the left, and mail with the word at the bottom.
func (w wordSliders) square() vugu.HTML {
	split, spamTop, hamTop := 100*w.prior.Value(), 100*(1-w.inSpam.Value()), 100*(1-w.inHam.Value())
	return ui.Markup(`<svg class="square" viewBox="0 -9 100 109" role="img" aria-label="All mail as a square, cut into spam and ham, with the mail that has the word shaded">`+
		`<text y="-3">spam</text><text x="100" y="-3" text-anchor="end">ham</text>`+
		`<rect class="for pale" width="%[1]f" height="100"/><rect class="against pale" x="%[1]f" width="100" height="100"/>`+
		`<rect class="for" y="%[2]f" width="%[1]f" height="100"/><rect class="against" x="%[1]f" y="%[3]f" width="100" height="100"/></svg>`,
		split, spamTop, hamTop)
}

func (w wordSliders) total() vugu.HTML {
	spamWith, hamWith := w.joint()
	return ui.Markup(`P(word) = <span class="for">%s × %s</span> + <span class="against">%s × %s</span> = <b>%s</b>`,
		w.prior.Shown(), w.inSpam.Shown(), exactPercent(1-w.prior.Value()), w.inHam.Shown(), exactPercent(spamWith+hamWith))
}

// posterior is Bayes' rule.
//
//	P(spam | word) = P(spam and word) / P(word)
func (w wordSliders) posterior() vugu.HTML {
	spamWith, hamWith := w.joint()
	p := spamWith / (spamWith + hamWith)
	forSpam, forHam := w.prior.Shown()+" × "+w.inSpam.Shown(), exactPercent(1-w.prior.Value())+" × "+w.inHam.Shown()
	return meter("Before the word", w.prior.Value()) + meter("After the word", p) +
		ui.Markup(`<p class="formula">P(spam | word) = %s = <b>%s</b></p>`, ui.Share(forSpam, forHam), percent.Probability(p))
}

func meter(label string, p float64) vugu.HTML {
	return ui.Markup(`<p class="meter"><span>%s</span><b>%s</b><svg aria-hidden="true"><rect class="against pale" width="100%%" height="100%%"/>`+
		`<rect class="for" width="%.2f%%" height="100%%"/></svg></p>`, label, percent.Probability(p), 100*p)
}

func (c *View) twoWords() vugu.HTML {
	a, b := c.first.Value(), c.second.Value()
	return ui.Markup(`P = %s = <b>%.4f</b>`,
		ui.Share(ui.Figure(a)+" × "+ui.Figure(b), ui.Figure(1-a)+" × "+ui.Figure(1-b)), spam.Combine([]float64{a, b}))
}

func (c *View) firstClues() []spam.Clue { return c.clues[:min(int(c.clueCount.Value()), len(c.clues))] }

func (c *View) together() vugu.HTML {
	p := 0.5
	if clues := c.firstClues(); len(clues) > 0 {
		p = clues[len(clues)-1].Running
	}
	return meter("Together", p)
}

// likelihood is that of each cell in the step on logarithms.
const likelihood = 0.3

func (c *View) product() string {
	product := 1.0
	for range int(c.factors.Value()) {
		product *= likelihood
	}
	if product == 0 {
		return "0, and all is lost"
	}
	return ui.Figure(product)
}

func (c *View) logSum() string { return ui.Signed(c.factors.Value() * math.Log(likelihood)) }

// smoothing shows one cell that was blank in all of 100 sevens.
//
//	P(level) = (count + pretend) / (100 + 8 × pretend)
func (c *View) smoothing() vugu.HTML {
	const sevens = 100
	pretend := c.pretend.Value()
	p := pretend / (sevens + ink.Levels*pretend)
	effect := "One speck of ink there now rules out 7, whatever the other 783 cells say."
	if p > 0 {
		effect = fmt.Sprintf("A speck of ink there makes 7 about %s times less likely than a blank would.", ui.Thousands(int(math.Round((sevens+pretend)/pretend))))
	}
	return ui.Markup(`<p class="formula">P(level 1 | 7) = %s = <b>%s</b></p><p class="note">%s</p>`,
		ui.Fraction("0 + "+plain(pretend), fmt.Sprintf("%d + %d × %s", sevens, ink.Levels, plain(pretend))), ui.Figure(p), effect)
}

func (c *View) echo() vugu.HTML {
	const p = 0.8
	return meter("What the clue is worth", p) + meter("What naive Bayes concludes", spam.Combine(slices.Repeat([]float64{p}, int(c.repeats.Value()))))
}
