package learn

import (
	"math"
	"strconv"

	"github.com/vugu/vugu"

	"bayeslab/models/ink"
	"bayeslab/models/say"
	"bayeslab/web/samples"
	"bayeslab/web/ui"
)

// logarithmFigure draws a product as it sinks, factor by factor, toward the smallest float64.
func logarithmFigure() figure {
	const (
		likelihood = 0.3  // of each cell
		scale      = 0.25 // of the picture's units, for a cell or for a power of ten
	)
	factors := newSlider("factors", series(ink.Side, ink.Cells), 420, ui.Plain)
	return figure{sliders: []slider{factors}, picture: func() vugu.HTML {
		n, product := factors.Value(), 1.0
		for range int(n) {
			product *= likelihood
		}
		written, floor := ui.Figure(product), -scale*(math.Log10(0x1p-1022)-52*math.Log10(2))
		if product == 0 {
			written = say.Text("learn:underflow")
		}
		x, y := scale*n, -scale*n*math.Log10(likelihood)
		return ui.Markup(`<svg class="sinking" viewBox="-26 -5 228 114" role="img" aria-label="%[4]s"><rect class="even pale" y="%.1[3]f" width="200" height="28"/>`+
			`<path class="rule" d="M0 0V109"/><text x="-3" y="2" text-anchor="end">1</text><text x="-3" y="27" text-anchor="end">10⁻¹⁰⁰</text>`+
			`<text x="-3" y="52" text-anchor="end">10⁻²⁰⁰</text><text x="-3" y="77" text-anchor="end">10⁻³⁰⁰</text><text x="5" y="97">%[5]s</text>`+
			`<path class="trace" d="M0 0L%.1[1]f %.1[2]f"/><circle cx="%.1[1]f" cy="%.1[2]f" r="2.5"/></svg>`,
			x, y, floor, say.Text("learn:sinking"), say.Text("learn:too-small")) +
			ui.Markup(`<dl class="products"><dt>%s</dt><dd>%s</dd><dt>%s</dt><dd>%s</dd></dl>`,
				say.Text("learn:multiplied"), written, say.Text("learn:added"), ui.Signed(n*math.Log(likelihood)))
	}}
}

// smoothingFigure stacks pretend counts on the real ones of a cell, which never was black.
//
//	P(level) = (count + pretend) / (images + 8 × pretend)
func smoothingFigure() figure {
	const images = 20
	counts := [ink.Levels]float64{13, 4, 2, 0, 1}
	pretend := newSlider("pretend", []float64{0, .01, .1, .5, 1, 2, 5, 10, 100}, 1, ui.Plain)
	return figure{sliders: []slider{pretend}, picture: func() (bars vugu.HTML) {
		extra := pretend.Value()
		total := images + ink.Levels*extra
		for level, count := range counts {
			const height = 110 // of a probability of 1
			seen, added := height*count/total, height*extra/total
			bars += ui.Markup(`<g transform="translate(%d)"><rect class="seen" y="%.1f" width="20" height="%.1f"/><rect class="even" y="%.1f" width="20" height="%.1f"/>`+
				`<text x="10" y="%.1f" text-anchor="middle">%.2f</text><text x="10" y="9" text-anchor="middle">%d</text></g>`,
				2+25*level, -seen, seen, -seen-added, added, -seen-added-3, (count+extra)/total, level)
		}
		effect := say.Text("learn:ruled-out")
		if extra > 0 {
			effect = say.Text("learn:less-likely", ui.Plain(math.Round(10*(counts[0]+extra)/extra)/10))
		}
		fraction := ui.Fraction("0 + "+pretend.Shown(), strconv.Itoa(images)+" + 8 × "+pretend.Shown())
		return ui.Markup(`<svg class="stacks" viewBox="0 -82 200 94" role="img" aria-label="%s">%s<path class="rule" d="M0 0H200"/>`+
			`<rect class="seen" x="130" y="-72" width="6" height="6"/><text x="139" y="-66.5">%s</text><rect class="even" x="130" y="-61" width="6" height="6"/><text x="139" y="-55.5">%s</text></svg>`,
			say.Text("learn:stacks"), bars, say.Text("learn:seen"), say.Text("learn:pretended")) +
			formula(ui.HTML("learn:smoothed", fraction, ui.Figure(extra/total))) + ui.Markup(`<p class="note">%s</p>`, effect)
	}}
}

func levelsFigure(r report) figure {
	return figure{picture: func() vugu.HTML {
		eight := ui.Must(samples.Drawings[0].Strokes.Grid())
		two := eight
		for i, level := range two {
			two[i] = level / (ink.Levels / 2) * (ink.Levels - 1)
		}
		shown := func(grid *ink.Grid, levels int, model string) vugu.HTML {
			e := r.digitResult(model, "MNIST")
			return ui.Markup(`<figure><div class="thumb">%s</div><figcaption>%s</figcaption></figure>`,
				ui.GridPicture(grid), ui.HTML("learn:levels", levels, e.correct, e.total))
		}
		return beside(shown(&two, 2, "binary"), shown(&eight, ink.Levels, "pixels"))
	}}
}
