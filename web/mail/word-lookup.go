package mail

import (
	"bayeslab/models/spam"
	"bayeslab/web/ui"
)

const firstLookup = "winner"

// WordLookup shows what the model holds about any word.
type WordLookup struct {
	query string
	model *spam.Model
	words []spam.Word
}

// Compute looks the query up. Vugu calls it before each build.
func (c *WordLookup) Compute() { c.words = c.model.Lookup(c.query) }

// isTuned reports whether the model's p is something other than what its counts give.
func (c *WordLookup) isTuned() bool { return c.model.Kind() != spam.GrahamWords }

func (c *WordLookup) note() string {
	if len(c.words) == 0 {
		return "Type a word or a phrase. Not every sign or number counts as a word."
	}
	trained := c.model.Messages()
	counted := "Counted in " + ui.Thousands(int(trained.Spam)) + " spam and " + ui.Thousands(int(trained.Ham)) + " other messages."
	if c.isTuned() {
		return counted + " The model uses the tuned weight, in log-odds. Training adjusted it for the words that come with this one, so it may disagree with the counts."
	}
	return counted
}

// used writes what the model goes by.
func (c *WordLookup) used(word spam.Word) string {
	switch {
	case !c.isTuned():
		return ui.Chance(word.P)
	case !word.Known:
		return "0"
	}
	return ui.Signed(spam.LogOdds(word.P))
}
