package mail

import (
	"bayeslab/models/say"
	"bayeslab/models/spam"
	"bayeslab/web/ui"
)

func firstLookup() string { return inLanguage("winner", "发票") }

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
		return say.Text("mail:type-a-word")
	}
	trained := c.model.Messages()
	counted := say.Text("mail:counted", int(trained.Spam), int(trained.Ham))
	if c.isTuned() {
		return say.Sentences(counted, say.Text("mail:tuned"))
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
