package learn

import (
	"github.com/vugu/vugu"

	"bayeslab/models/percent"
	"bayeslab/models/say"
	"bayeslab/web/ui"
)

// world is all mail, and one word in it.
type world struct{ prior, inSpam, inHam slider }

func newWorld(stops []float64, prior, inSpam, inHam float64) world {
	return world{
		newSlider("prior", stops, prior, ui.ExactPercent),
		newSlider("in-spam", stops, inSpam, ui.ExactPercent),
		newSlider("in-ham", stops, inHam, ui.ExactPercent),
	}
}

func (w world) figure(picture func() vugu.HTML) figure {
	return figure{picture: picture, sliders: []slider{w.prior, w.inSpam, w.inHam}}
}

// joint returns the shares of all mail that are spam with the word, and ham with it.
//
//	P(spam and word) = P(spam) × P(word | spam)
func (w world) joint() (spamWith, hamWith float64) {
	return w.prior.Value() * w.inSpam.Value(), (1 - w.prior.Value()) * w.inHam.Value()
}

// factors writes the same two products.
func (w world) factors() (spamWith, hamWith string) {
	return w.prior.Shown() + " × " + w.inSpam.Shown(), ui.ExactPercent(1-w.prior.Value()) + " × " + w.inHam.Shown()
}

// square draws all mail: spam on the left, and mail with the word at the bottom, where a block is never too thin to see.
func (w world) square() vugu.HTML {
	const thinnest = 0.5
	split, spamTop, hamTop := 100*w.prior.Value(), 100-max(thinnest, 100*w.inSpam.Value()), 100-max(thinnest, 100*w.inHam.Value())
	return ui.Markup(`<svg class="square" viewBox="0 -9 100 120" role="img" aria-label="%[4]s">`+
		`<text y="-3">%[5]s</text><text x="100" y="-3" text-anchor="end">%[6]s</text>`+
		`<rect class="for pale" width="%.2[1]f" height="100"/><rect class="against pale" x="%.2[1]f" width="%.2[8]f" height="100"/>`+
		`<rect class="for" y="%.2[2]f" width="%.2[1]f" height="%.2[9]f"/><rect class="against" x="%.2[1]f" y="%.2[3]f" width="%.2[8]f" height="%.2[10]f"/>`+
		`<path class="rule" d="M.3 101.5v2H99.7v-2"/><text x="50" y="109.5" text-anchor="middle">%[7]s</text></svg>`,
		split, spamTop, hamTop, say.Text("learn:square"), say.Text("learn:spam"), say.Text("learn:ham"), say.Text("learn:has-word"),
		100-split, 100-spamTop, 100-hamTop)
}

func areaFigure() figure {
	w := newWorld([]float64{.1, .2, .3, .4, .5, .6, .7, .8, .9}, .4, .6, .1)
	return w.figure(func() vugu.HTML {
		spamWith, hamWith := w.joint()
		forSpam, forHam := w.factors()
		return w.square() + formula(ui.HTML("learn:total", forSpam, forHam, ui.ExactPercent(spamWith+hamWith)))
	})
}

// bayesFigure shows the rule:
//
//	P(spam | word) = P(spam and word) / P(word)
func bayesFigure() figure {
	w := newWorld([]float64{.0001, .0005, .001, .002, .005, .01, .02, .05, .1, .15, .2, .3, .4, .5, .6, .7, .8, .9, .95, .99}, .5, .2, .02)
	return w.figure(func() vugu.HTML {
		spamWith, hamWith := w.joint()
		p := spamWith / (spamWith + hamWith)
		return beside(w.square(), meter("learn:prior", w.prior.Value())+meter("learn:posterior", p)) +
			formula(ui.HTML("learn:rule", ui.Share(w.factors()), percent.Probability(p)))
	})
}

func formula(content vugu.HTML) vugu.HTML { return ui.Markup(`<p class="formula">%s</p>`, content) }

func beside(left, right vugu.HTML) vugu.HTML {
	return ui.Markup(`<div class="beside"><div>%s</div><div>%s</div></div>`, left, right)
}

func meter(label say.Key, p float64) vugu.HTML {
	return ui.Markup(`<p class="meter"><span>%s</span><b>%s</b><svg aria-hidden="true"><rect class="against" width="100%%" height="100%%"/>`+
		`<rect class="for" width="%.2f%%" height="100%%"/></svg></p>`, label.String(), percent.Probability(p), 100*p)
}
