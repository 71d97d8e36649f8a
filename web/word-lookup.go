package web

import (
	"github.com/vugu/vugu"

	"bayeslab/models/spam"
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
		table += markup(`<tr><th scope="row">%s</th><td>%s</td><td>%s</td><td class="%s">%s</td></tr>`,
			tokenLabel(word.Token, word.Known, word.Taught), thousands(word.Spam), thousands(word.Ham), side(word.P-0.5), chance(word.P))
	}
	trained := c.model.Messages()
	return table + markup(`</tbody></table><p class="note">Counted in %s spam and %s other messages.</p>`,
		thousands(int(trained.Spam)), thousands(int(trained.Ham)))
}
