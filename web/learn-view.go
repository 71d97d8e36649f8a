package web

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/vugu/vugu"

	"bayeslab/models/email"
	"bayeslab/models/ink"
	"bayeslab/models/spam"
)

// LearnView is the lesson. Its prose is in the template, and its figures are here.
type LearnView struct {
	areas, bayes  wordSliders
	first, second *Slider
	clueCount     *Slider
	factors       *Slider
	pretend       *Slider
	repeats       *Slider
	results       Results

	clues  []spam.Clue // of the sample scam
	levels vugu.HTML   // a sample digit in 2 and in 8 levels
}

// wordSliders sets up a world of mail and one word in it.
type wordSliders struct{ prior, inSpam, inHam *Slider }

var (
	tenths = []float64{.1, .2, .3, .4, .5, .6, .7, .8, .9}
	shares = []float64{.0001, .0002, .0005, .001, .002, .005, .01, .02, .05, .1, .15, .2, .3, .4, .5, .6, .7, .8, .9, .95, .99}
	leans  = []float64{.01, .03, .05, .1, .2, .3, .4, .5, .6, .7, .8, .9, .95, .97, .99}
)

// exactPercent is for shares that the visitor set, which may be tiny.
func exactPercent(p float64) string { return figure(100*p) + "%" }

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
		newSlider(id+"-prior", "Mail that is spam", stops, prior, exactPercent),
		newSlider(id+"-spam", "Spam that has the word", stops, inSpam, exactPercent),
		newSlider(id+"-ham", "Ham that has the word", stops, inHam, exactPercent),
	}
}

func newLearnView() *LearnView {
	return &LearnView{
		areas:     newWordSliders("areas", tenths, .4, .6, .1),
		bayes:     newWordSliders("bayes", shares, .5, .05, .0005),
		first:     newSlider("first-word", "The first word says", leans, .97, plain),
		second:    newSlider("second-word", "The second word says", leans, .99, plain),
		clueCount: newSlider("clue-count", "Clues from the sample scam", series(1, spam.MaxClues), spam.MaxClues, plain),
		factors:   newSlider("factors", "Cells, each with likelihood 0.3", series(ink.Side, ink.Cells), 420, plain),
		pretend:   newSlider("pretend", "Pretend sightings of each level", []float64{0, .01, .1, .5, 1, 2, 5, 10, 100}, 1, plain),
		repeats:   newSlider("repeats", "Times that one clue is counted", series(1, 8), 3, plain),
	}
}

// Init works out the examples, whenever the lesson comes into sight. Vugu calls it.
func (c *LearnView) Init() {
	c.clues = must(spam.Shipped(spam.Names[0])).Judge(must(email.Paste(mailSamples[0].text, ""))).Clues
	eight := must(digitSamples[0].drawing.Grid())
	two := eight
	for i, level := range two {
		two[i] = level / (ink.Levels / 2) * (ink.Levels - 1)
	}
	c.levels = markup(`<figure><div class="thumb">%s</div><figcaption>2 levels</figcaption></figure>`+
		`<figure><div class="thumb">%s</div><figcaption>8 levels</figcaption></figure>`, gridPicture(&two), gridPicture(&eight))
}

// joint returns the shares of all mail that are spam with the word, and ham with it.
//
//	P(spam and word) = P(spam) × P(word | spam)
func (w wordSliders) joint() (spamWith, hamWith float64) {
	return w.prior.value() * w.inSpam.value(), (1 - w.prior.value()) * w.inHam.value()
}

// square draws all mail as a square: spam on the left, and mail with the word at the bottom.
func (w wordSliders) square() vugu.HTML {
	split, spamTop, hamTop := 100*w.prior.value(), 100*(1-w.inSpam.value()), 100*(1-w.inHam.value())
	return markup(`<svg class="square" viewBox="0 -9 100 109" role="img" aria-label="All mail as a square, cut into spam and ham, with the mail that has the word shaded">`+
		`<text y="-3">spam</text><text x="100" y="-3" text-anchor="end">ham</text>`+
		`<rect class="for pale" width="%[1]f" height="100"/><rect class="against pale" x="%[1]f" width="100" height="100"/>`+
		`<rect class="for" y="%[2]f" width="%[1]f" height="100"/><rect class="against" x="%[1]f" y="%[3]f" width="100" height="100"/></svg>`,
		split, spamTop, hamTop)
}

func (w wordSliders) total() vugu.HTML {
	spamWith, hamWith := w.joint()
	return markup(`P(word) = <span class="for">%s × %s</span> + <span class="against">%s × %s</span> = <b>%s</b>`,
		w.prior.shown(), w.inSpam.shown(), exactPercent(1-w.prior.value()), w.inHam.shown(), exactPercent(spamWith+hamWith))
}

// posterior is Bayes' rule.
//
//	P(spam | word) = P(spam and word) / P(word)
func (w wordSliders) posterior() vugu.HTML {
	spamWith, hamWith := w.joint()
	p := spamWith / (spamWith + hamWith)
	forSpam, forHam := w.prior.shown()+" × "+w.inSpam.shown(), exactPercent(1-w.prior.value())+" × "+w.inHam.shown()
	return meter("Before the word", w.prior.value()) + meter("After the word", p) +
		markup(`<p class="formula">P(spam | word) = %s = <b>%s</b></p>`, share(forSpam, forHam), percent(p))
}

func meter(label string, p float64) vugu.HTML {
	return markup(`<p class="meter"><span>%s</span><b>%s</b><svg aria-hidden="true"><rect class="against pale" width="100%%" height="100%%"/>`+
		`<rect class="for" width="%.2f%%" height="100%%"/></svg></p>`, label, percent(p), 100*p)
}

func (c *LearnView) twoWords() vugu.HTML {
	a, b := c.first.value(), c.second.value()
	return markup(`P = %s = <b>%.4f</b>`,
		share(figure(a)+" × "+figure(b), figure(1-a)+" × "+figure(1-b)), spam.Combine([]float64{a, b}))
}

func (c *LearnView) manyWords() vugu.HTML {
	clues := c.clues[:min(int(c.clueCount.value()), len(c.clues))]
	if len(clues) == 0 {
		return ""
	}
	var words []string
	for _, clue := range clues {
		words = append(words, string(markup(`<mark class="%s">%s <small>%.2f</small></mark>`, side(clue.P-0.5), clue.Token, clue.P)))
	}
	return markup(`<p class="words">%s</p>`, vugu.HTML(strings.Join(words, " "))) + meter("Together", clues[len(clues)-1].Running)
}

func (c *LearnView) underflow() vugu.HTML {
	product, sum := 1.0, 0.0
	for range int(c.factors.value()) {
		product, sum = product*0.3, sum+math.Log(0.3)
	}
	shown := figure(product)
	if product == 0 {
		shown = "0, and all is lost"
	}
	return markup(`<dl class="products"><dt>Multiplied</dt><dd><b>%s</b></dd><dt>Logarithms added</dt><dd><b>%s</b></dd></dl>`, shown, signed(sum))
}

// smoothing shows one cell that was blank in all of 100 sevens.
//
//	P(level) = (count + pretend) / (100 + 8 × pretend)
func (c *LearnView) smoothing() vugu.HTML {
	const sevens = 100
	pretend := c.pretend.value()
	p := pretend / (sevens + ink.Levels*pretend)
	effect := "One speck of ink there now rules out 7, whatever the other 783 cells say."
	if p > 0 {
		effect = fmt.Sprintf("A speck of ink there makes 7 about %s times less likely than a blank would.", figure((sevens+pretend)/pretend))
	}
	return markup(`<p class="formula">P(level 1 | 7) = %s = <b>%s</b></p><p class="note">%s</p>`,
		fraction("0 + "+plain(pretend), fmt.Sprintf("%d + %d × %s", sevens, ink.Levels, plain(pretend))), figure(p), effect)
}

func (c *LearnView) echo() vugu.HTML {
	const p = 0.8
	return meter("What the clue is worth", p) + meter("What naive Bayes concludes", spam.Combine(slices.Repeat([]float64{p}, int(c.repeats.value()))))
}
