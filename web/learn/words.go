package learn

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/vugu/vugu"

	"bayeslab/models/email"
	"bayeslab/models/percent"
	"bayeslab/models/say"
	"bayeslab/models/spam"
	"bayeslab/web/samples"
	"bayeslab/web/ui"
)

// listed returns the items of an entry that separates them with semicolons.
func listed(key say.Key) []string { return strings.Split(say.Text(key), "; ") }

// countingFigure finds a word in ten messages.
func countingFigure() figure {
	words := listed("learn:counted-words")
	choice := &ui.Choice{ID: "step-word", Label: say.Text("learn:counted-word"), Options: words, Value: new(words[0])}
	pile := func(class string, name, messages say.Key) (html vugu.HTML, found int) {
		all := listed(messages)
		for _, message := range all {
			if before, after, has := strings.Cut(message, *choice.Value); has {
				html, found = html+ui.Markup(`<li class="has">%s<b>%s</b>%s</li>`, before, *choice.Value, after), found+1
			} else {
				html += ui.Markup(`<li>%s</li>`, message)
			}
		}
		share := ui.HTML("learn:counted-share", *choice.Value, name, ui.Fraction(strconv.Itoa(found), strconv.Itoa(len(all))))
		return ui.Markup(`<ul class="pile %s">%s</ul><p class="%[1]s share">%[3]s</p>`, class, html, share), found
	}
	return figure{extra: choice, picture: func() vugu.HTML {
		spams, b := pile("for", "learn:spam", "learn:counted-spam")
		hams, g := pile("against", "learn:ham", "learn:counted-ham")
		return beside(spams, hams) + formula(ui.HTML("learn:counted-p", *choice.Value, ui.Share(strconv.Itoa(b), strconv.Itoa(g)), ui.ExactPercent(float64(b)/float64(b+g))))
	}}
}

// twoWordsFigure draws the two products as rectangles, in opposite corners of a square.
func twoWordsFigure() figure {
	leans := []float64{.01, .03, .05, .1, .2, .3, .4, .5, .6, .7, .8, .9, .95, .97, .99}
	first, second := newSlider("first", leans, .8, ui.Plain), newSlider("second", leans, .7, ui.Plain)
	return figure{sliders: []slider{first, second}, picture: func() vugu.HTML {
		a, b := first.Value(), second.Value()
		square := ui.Markup(`<svg class="square" viewBox="-9 0 109 109" role="img" aria-label="%[5]s"><rect class="even pale" width="100" height="100"/>`+
			`<rect class="for" y="%.0[4]f" width="%.0[1]f" height="%.0[2]f"/><rect class="against" x="%.0[1]f" width="%.0[3]f" height="%.0[4]f"/>`+
			`<text y="107">%[6]s →</text><text transform="rotate(-90)" x="-100" y="-3">%[7]s →</text></svg>`,
			100*a, 100*b, 100*(1-a), 100*(1-b), say.Text("learn:two-blocks"), say.Text("learn:first-word"), say.Text("learn:second-word"))
		p := spam.Combine([]float64{a, b})
		return beside(square, meter("learn:together", p)) +
			formula(ui.Markup(`P = %s = <b>%.4f</b>`, ui.Share(ui.Figure(a)+" × "+ui.Figure(b), ui.Figure(1-a)+" × "+ui.Figure(1-b)), p))
	}}
}

// grahamsClues are those of the sample scam.
var grahamsClues = sync.OnceValue(func() []spam.Clue {
	return ui.Must(spam.Shipped("graham")).Judge(ui.Must(email.Paste(samples.Text("scam.txt"), ""))).Clues
})

// fifteenFigure draws each clue as a bar that starts at 0.5.
func fifteenFigure() figure {
	count := newSlider("clues", series(1, spam.MaxClues), spam.MaxClues, ui.Plain)
	return figure{sliders: []slider{count}, picture: func() (rows vugu.HTML) {
		clues := grahamsClues()
		used := min(int(count.Value()), len(clues))
		for i, clue := range clues {
			class := ui.Side(clue.P - 0.5)
			if i >= used {
				class = "even pale"
			}
			rows += ui.Markup(`<li><span lang="en">%s</span><svg aria-hidden="true"><rect class="%s" x="%.1f%%" width="%.1f%%" height="100%%"/></svg><small>%.2f</small></li>`,
				clue.Token, class, 100*min(clue.P, 0.5), 100*math.Abs(clue.P-0.5), clue.P)
		}
		return ui.Markup(`<ol class="leanings">%s</ol>`, rows) + meter("learn:together", clues[used-1].Running)
	}}
}

func echoFigure() figure {
	const p = 0.8
	repeats := newSlider("repeats", series(1, 6), 3, ui.Plain)
	return figure{sliders: []slider{repeats}, picture: func() (marks vugu.HTML) {
		n := int(repeats.Value())
		for i, word := range listed("learn:echo-words") {
			class := "for"
			if i >= n {
				class = "unheard"
			}
			marks += ui.Markup(`<span><mark class="%s">%s</mark><small>%s</small></span>`, class, word, percent.Probability(p))
		}
		return ui.Markup(`<p class="phrase">%s</p>`, marks) + meter("learn:echo-worth", p) + meter("learn:echo-naive", spam.Combine(slices.Repeat([]float64{p}, n)))
	}}
}
