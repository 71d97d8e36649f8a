package learn

import (
	"fmt"
	"slices"

	"bayeslab/models/percent"
	"bayeslab/models/score"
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

// rate is a count of errors, and of the answers among which they were made.
type rate struct{ errors, total int }

func (r rate) share() string { return percent.Share(r.errors, r.total) }

func (r rate) counts() string { return ui.Thousands(r.errors) + " of " + ui.Thousands(r.total) }

func (c *Results) digitRates(model string) (rates []rate) {
	for _, set := range c.sets {
		e := c.digitResult(model, set)
		rates = append(rates, rate{e.total() - e.correct(), e.total()})
	}
	return rates
}

// mailRates returns the ham flagged and the spam missed.
func (e evaluation) mailRates() []rate {
	verdicts := func(row []int) score.Verdicts { return score.Verdicts{Ham: row[0], Unsure: row[1], Spam: row[2]} }
	s := score.Mail{OnHam: verdicts(e.confusion[0]), OnSpam: verdicts(e.confusion[1])}
	return []rate{{s.Flagged(), s.OnHam.Total()}, {s.Missed(), s.OnSpam.Total()}}
}

func (c *Results) confusion() [][]int { return c.digitResult(c.model, c.set).confusion }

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
