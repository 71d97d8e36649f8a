package mail

import (
	"github.com/vugu/vugu"

	"bayeslab/models/spam"
	"bayeslab/web/ui"
)

const firstLookup = "winner"

// WordLookup shows what the model holds about any word.
type WordLookup struct {
	query string
	model *spam.Model
}

func (c *WordLookup) results() vugu.HTML {
	words := c.model.Lookup(c.query)
	if len(words) == 0 {
		return `<p class="note">Type a word or a phrase. Not every sign or number counts as a word.</p>`
	}
	table := vugu.HTML(`<table><thead><tr><th>Word</th><th>In spam</th><th>In other mail</th><th>p</th></tr></thead><tbody>`)
	for _, word := range words {
		table += ui.Markup(`<tr><th scope="row">%s</th><td>%s</td><td>%s</td><td class="%s">%s</td></tr>`,
			tokenLabel(word.Token, word.Known, word.Taught), ui.Thousands(word.Spam), ui.Thousands(word.Ham), ui.Side(word.P-0.5), ui.Chance(word.P))
	}
	trained := c.model.Messages()
	return table + ui.Markup(`</tbody></table><p class="note">Counted in %s spam and %s other messages.</p>`,
		ui.Thousands(int(trained.Spam)), ui.Thousands(int(trained.Ham)))
}
