package mail

import (
	"math"

	"bayeslab/models/say"
	"bayeslab/models/spam"
	"bayeslab/web/ui"
)

// Working shows how one clue came by its p.
type Working struct {
	chart *ClueChart
	clue  spam.Clue
	row   int
}

// step is a line of arithmetic.
type step struct {
	name say.Key
	sum  string
}

func (c *Working) steps() []step {
	switch {
	case c.clue.Lesson:
		return []step{{"mail:lesson", say.Text("mail:lesson-sum", ui.Chance(c.clue.P))}}
	case c.clue.Passage != nil:
		return passageSteps(c.clue.Passage)
	}
	model := c.chart.view.shown.model
	return wordSteps(&c.clue, model.Lookup(c.clue.Token), model.Messages(), model.Rules())
}

func passageSteps(p *spam.Passage) []step {
	terms := make([]string, len(p.Terms))
	for i, term := range p.Terms {
		terms[i] = say.Text("mail:quoted", term.Token) + "\u00a0" + ui.Signed(term.LogOdds)
	}
	sum, strength, odds := ui.Signed(p.Sum), ui.Signed(spam.PassageStrength(p.Sum, p.Length)), ui.Figure(math.Exp(p.LogOdds()))
	return []step{
		{"mail:weights", say.Text("mail:weights-sum", say.List(terms...))},
		{"mail:total", sum},
		{"mail:length", say.Text("mail:length-sum", sum, p.Length, spam.PassageSlack, strength)},
		{"mail:odds", say.Text("mail:odds-sum", spam.InnocentShare, 1-spam.InnocentShare, strength, odds)},
		{"mail:as-chance", "p = " + odds + " / (" + odds + " + 1) = " + ui.Chance(spam.Probability(p.LogOdds()))},
	}
}

// wordSteps follows Graham's rules: p = b / (b + g), where b is the word's share of spam and g twice its share of ham.
func wordSteps(clue *spam.Clue, found []spam.Word, trained spam.Count, rules spam.Rules) (steps []step) {
	if len(found) == 0 || found[0].Spam+found[0].Ham == 0 {
		steps = []step{{"mail:unknown", say.Text("mail:unknown-sum", ui.Chance(rules.UnknownP))}}
	} else {
		word := found[0]
		bad, good := rules.Rates(spam.Count{Spam: uint32(word.Spam), Ham: uint32(word.Ham)}, trained)
		steps = []step{
			{"mail:in-spam", say.Text("mail:rate", word.Spam, int(trained.Spam), ui.Figure(bad))},
			{"mail:in-ham", ui.Figure(rules.HamWeight) + " × " + say.Text("mail:rate", word.Ham, int(trained.Ham), ui.Figure(good))},
			{"mail:as-chance", say.Text("mail:word-chance", ui.Figure(bad), ui.Figure(good), ui.Chance(word.CountedP))},
		}
	}
	if clue.Taught {
		steps = append(steps, step{"mail:lessons", say.Text("mail:lessons-sum", ui.Chance(clue.P))})
	}
	return steps
}

func (c *Working) strike(share spam.Share) {
	if share.LogOdds != 0 {
		c.chart.toggle(share.Strike(), c.row)
	}
}

func shareOf(share spam.Share) string {
	if share.LogOdds == 0 {
		return "0"
	}
	return ui.Signed(share.LogOdds)
}
