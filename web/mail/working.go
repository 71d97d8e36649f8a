package mail

import (
	"fmt"
	"math"
	"strings"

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
type step struct{ name, sum string }

func (c *Working) steps() []step {
	switch {
	case c.clue.Lesson:
		return []step{{"Your lesson", "It counts as one clue, with p = " + ui.Chance(c.clue.P)}}
	case c.clue.Passage != nil:
		return passageSteps(c.clue.Passage)
	}
	model := c.chart.view.shown.model
	return wordSteps(&c.clue, model.Lookup(c.clue.Token), model.Messages(), model.Rules())
}

func passageSteps(p *spam.Passage) []step {
	terms := make([]string, len(p.Terms))
	for i, term := range p.Terms {
		terms[i] = "“" + term.Token + "”\u00a0" + ui.Signed(term.LogOdds)
	}
	sum, strength, odds := ui.Signed(p.Sum), ui.Signed(spam.PassageStrength(p.Sum, p.Length)), ui.Figure(math.Exp(p.LogOdds()))
	return []step{
		{"Weights", strings.Join(terms, ", ") + ". A word or pair counts only in the first passage that holds it; above, a pair is shared between its words."},
		{"Their sum", sum},
		{"For its length", fmt.Sprintf("%s / √(%s + %g) = %s", sum, ui.Count(p.Length, "word"), spam.PassageSlack, strength)},
		{"Odds", fmt.Sprintf("%g + %g × exp(%s) = %s. Even spam has innocent passages, so one proves little.", spam.InnocentShare, 1-spam.InnocentShare, strength, odds)},
		{"As a chance", fmt.Sprintf("p = %s / (%[1]s + 1) = %s", odds, ui.Chance(spam.Probability(p.LogOdds())))},
	}
}

// wordSteps follows Graham's rules: p = b / (b + g), where b is the word's share of spam and g twice its share of ham.
func wordSteps(clue *spam.Clue, found []spam.Word, trained spam.Count, rules spam.Rules) (steps []step) {
	if len(found) == 0 || found[0].Spam+found[0].Ham == 0 {
		steps = []step{{"Unknown", "Training saw it too seldom, or never, so p = " + ui.Chance(rules.UnknownP)}}
	} else {
		word := found[0]
		bad, good := rules.Rates(spam.Count{Spam: uint32(word.Spam), Ham: uint32(word.Ham)}, trained)
		steps = []step{
			{"In spam", fmt.Sprintf("%s / %s, at most 1: %s", ui.Count(word.Spam, "use"), ui.Count(int(trained.Spam), "message"), ui.Figure(bad))},
			{"In other mail", fmt.Sprintf("%g × %s / %s, at most 1: %s", rules.HamWeight, ui.Count(word.Ham, "use"), ui.Count(int(trained.Ham), "message"), ui.Figure(good))},
			{"As a chance", fmt.Sprintf("p = %s / (%[1]s + %s), kept within 0.01 to 0.99: %s", ui.Figure(bad), ui.Figure(good), ui.Chance(word.CountedP))},
		}
	}
	if clue.Taught {
		steps = append(steps, step{"Your lessons", "They moved it to " + ui.Chance(clue.P)})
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
