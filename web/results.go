package web

import (
	"fmt"
	"slices"

	"github.com/vugu/vugu"
)

// Results ends the lesson with what the shipped models get wrong.
type Results struct {
	model, set   string
	models, sets []string
}

// Init lists the choices. Vugu calls it.
func (c *Results) Init() {
	if c.model != "" {
		return
	}
	for _, e := range shippedReport().digits {
		if !slices.Contains(c.models, e.model) {
			c.models = append(c.models, e.model)
		}
		if !slices.Contains(c.sets, e.set) {
			c.sets = append(c.sets, e.set)
		}
	}
	c.model, c.set = c.models[0], c.sets[0]
}

func digitResult(model, set string) evaluation {
	digits := shippedReport().digits
	return digits[slices.IndexFunc(digits, func(e evaluation) bool { return e.model == model && e.set == set })]
}

func levelsResult() string {
	set := shippedReport().digits[0].set
	two, eight := digitResult("binary", set), digitResult("pixels", set)
	return fmt.Sprintf("It buys little. Of %s test digits, 2 levels get %s right and 8 levels get %s. The real trouble lies elsewhere.",
		thousands(two.total()), thousands(two.correct()), thousands(eight.correct()))
}

func rate(part, whole int) vugu.HTML {
	return markup(`%.2f%% <small>%s of %s</small>`, 100*float64(part)/float64(whole), thousands(part), thousands(whole))
}

func (c *Results) errorRates() vugu.HTML {
	table := vugu.HTML(`<table><caption>Digits misread</caption><thead><tr><th>Model</th>`)
	for _, set := range c.sets {
		table += markup(`<th>%s</th>`, set)
	}
	table += `</tr></thead><tbody>`
	for _, model := range c.models {
		table += markup(`<tr><th scope="row">%s</th>`, model)
		for _, set := range c.sets {
			e := digitResult(model, set)
			table += markup(`<td>%s</td>`, rate(e.total()-e.correct(), e.total()))
		}
		table += `</tr>`
	}
	table += `</tbody></table><table><caption>Mail misjudged</caption>` +
		`<thead><tr><th>Model</th><th>Ham flagged</th><th>Spam missed</th></tr></thead><tbody>`
	for _, e := range shippedReport().mail {
		ham, junk := e.confusion[0], e.confusion[1]
		table += markup(`<tr><th scope="row">%s <small>%s</small></th><td>%s</td><td>%s</td></tr>`, e.model, e.set,
			rate(ham[2], ham[0]+ham[1]+ham[2]), rate(junk[0]+junk[1], junk[0]+junk[1]+junk[2]))
	}
	return table + `</tbody></table>`
}

func (c *Results) confusion() vugu.HTML {
	rows := digitResult(c.model, c.set).confusion
	table := vugu.HTML(`<table><caption>Each row is what was written, each column what was read</caption><thead><tr><td></td>`)
	for d := range rows {
		table += markup(`<th scope="col">%d</th>`, d)
	}
	table += `</tr></thead><tbody>`
	for written, row := range rows {
		table += markup(`<tr><th scope="row">%d</th>`, written)
		for read, n := range row {
			table += markup(`<td class="%s">%d</td>`, heat(written == read, n), n)
		}
		table += `</tr>`
	}
	return table + `</tbody></table>`
}

func heat(correct bool, n int) string {
	switch {
	case correct:
		return "right"
	case n >= 20:
		return "often"
	case n > 0:
		return "seldom"
	}
	return "never"
}
