package learn

import (
	"fmt"
	"slices"

	"github.com/vugu/vugu"

	"bayeslab/web/ui"
)

// Results ends the tutorial with what the shipped models get wrong.
type Results struct {
	reportFile   string
	report       report
	model, set   string
	models, sets []string
}

// load reads the report and lists the choices, once.
func (c *Results) load() {
	if c.model != "" {
		return
	}
	c.report = readReport(c.reportFile)
	for _, e := range c.report.digits {
		if !slices.Contains(c.models, e.model) {
			c.models = append(c.models, e.model)
		}
		if !slices.Contains(c.sets, e.set) {
			c.sets = append(c.sets, e.set)
		}
	}
	c.model, c.set = c.models[0], c.sets[0]
}

func (c *Results) digitResult(model, set string) evaluation {
	digits := c.report.digits
	return digits[slices.IndexFunc(digits, func(e evaluation) bool { return e.model == model && e.set == set })]
}

func (c *Results) levels() string {
	set := c.report.digits[0].set
	two, eight := c.digitResult("binary", set), c.digitResult("pixels", set)
	return fmt.Sprintf("It buys little. Of %s test digits, 2 levels get %s right and 8 levels get %s. The real trouble lies elsewhere.",
		ui.Thousands(two.total()), ui.Thousands(two.correct()), ui.Thousands(eight.correct()))
}

func rate(part, whole int) vugu.HTML {
	return ui.Markup(`%.2f%% <small>%s of %s</small>`, 100*float64(part)/float64(whole), ui.Thousands(part), ui.Thousands(whole))
}

func (c *Results) errorRates() vugu.HTML {
	table := vugu.HTML(`<table><caption>Digits misread</caption><thead><tr><th>Model</th>`)
	for _, set := range c.sets {
		table += ui.Markup(`<th>%s</th>`, set)
	}
	table += `</tr></thead><tbody>`
	for _, model := range c.models {
		table += ui.Markup(`<tr><th scope="row">%s</th>`, model)
		for _, set := range c.sets {
			e := c.digitResult(model, set)
			table += ui.Markup(`<td>%s</td>`, rate(e.total()-e.correct(), e.total()))
		}
		table += `</tr>`
	}
	table += `</tbody></table><table><caption>Mail misjudged</caption>` +
		`<thead><tr><th>Model</th><th>Ham flagged</th><th>Spam missed</th></tr></thead><tbody>`
	for _, e := range c.report.mail {
		ham, junk := e.confusion[0], e.confusion[1]
		table += ui.Markup(`<tr><th scope="row">%s <small>%s</small></th><td>%s</td><td>%s</td></tr>`, e.model, e.set,
			rate(ham[2], ham[0]+ham[1]+ham[2]), rate(junk[0]+junk[1], junk[0]+junk[1]+junk[2]))
	}
	return table + `</tbody></table>`
}

func (c *Results) confusion() vugu.HTML {
	rows := c.digitResult(c.model, c.set).confusion
	table := vugu.HTML(`<table><caption>Each row is what was written, each column what was read</caption><thead><tr><td></td>`)
	for d := range rows {
		table += ui.Markup(`<th scope="col">%d</th>`, d)
	}
	table += `</tr></thead><tbody>`
	for written, row := range rows {
		table += ui.Markup(`<tr><th scope="row">%d</th>`, written)
		for read, n := range row {
			table += ui.Markup(`<td class="%s">%d</td>`, heat(written == read, n), n)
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
