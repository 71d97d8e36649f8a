package learn

import (
	"slices"

	"github.com/vugu/vugu"

	"bayeslab/models/percent"
	"bayeslab/models/say"
	"bayeslab/models/score"
)

// Results shows what the shipped models get wrong.
type Results struct {
	report
	model, set   string
	models, sets []string
}

func resultsFigure(r report) figure {
	c := &Results{report: r, model: r.digits[0].model, set: r.digits[0].set}
	for _, e := range r.digits {
		if !slices.Contains(c.models, e.model) {
			c.models = append(c.models, e.model)
		}
		if !slices.Contains(c.sets, e.set) {
			c.sets = append(c.sets, e.set)
		}
	}
	return figure{extra: c, picture: func() vugu.HTML { return "" }}
}

// rate is a count of errors, and of the answers among which they were made.
type rate struct{ errors, total int }

func (r rate) share() string { return percent.Share(r.errors, r.total) }

func (r rate) counts() string { return say.Text("learn:of", r.errors, r.total) }

func (c *Results) digitRates(model string) (rates []rate) {
	for _, set := range c.sets {
		e := c.digitResult(model, set)
		rates = append(rates, rate{e.total - e.correct, e.total})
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
