package mail

import (
	"strings"

	"github.com/vugu/vugu"

	"bayeslab/models/email"
	"bayeslab/models/spam"
	"bayeslab/web/ui"
)

// A text past wholeText bytes is shown as its opening and the passage around each clue's first place.
const (
	wholeText     = 16_000
	openingText   = 2_000
	passageMargin = 160
)

// highlight returns the message as plain text, with its clues marked where they stand.
func highlight(message *email.Message, clues []spam.Clue, spans []spam.Span) (page vugu.HTML) {
	inSubject := 0
	for inSubject < len(spans) && spans[inSubject].InSubject {
		inSubject++
	}
	if message.From != "" {
		page += ui.Markup(`<p class="header"><i>From</i> <bdi>%s</bdi></p>`, ui.Shorten(message.From, 300))
	}
	if message.Subject != "" {
		page += ui.Markup(`<p class="header"><i>Subject</i> <bdi>%s</bdi></p>`, excerpts(message.Subject, clues, spans[:inSubject]))
	}
	if message.Text != "" {
		page += ui.Markup(`<p class="body">%s</p>`, excerpts(message.Text, clues, spans[inSubject:]))
	}
	return page
}

// excerpts marks all of a short text, or the passages of a long one. The spans are in order of Start.
func excerpts(text string, clues []spam.Clue, spans []spam.Span) vugu.HTML {
	if len(text) <= wholeText {
		return marked(text, 0, len(text), clues, spans)
	}
	const gap = `<span class="gap">[…]</span>`
	var page vugu.HTML
	start, end := 0, openingText
	shown := make([]bool, len(clues))
	for _, span := range spans {
		if shown[span.Clue] {
			continue
		}
		shown[span.Clue] = true
		if from := span.Start - passageMargin; from > end {
			page += marked(text, start, end, clues, spans) + gap
			start = from
		}
		end = min(max(end, min(span.End, span.Start+openingText)+passageMargin), len(text))
	}
	page += marked(text, start, end, clues, spans)
	if end < len(text) {
		page += gap
	}
	return page
}

// marked returns text[start:end] with its clues marked. Where two overlap, the more telling shows.
func marked(text string, start, end int, clues []spam.Clue, spans []spam.Span) vugu.HTML {
	start, end = ui.RuneStart(text, start), ui.RuneStart(text, end)
	ranks := make([]uint8, end-start) // for each byte: 1 for the first clue, and so on; 0 for none
	for _, span := range spans {
		rank := uint8(span.Clue + 1)
		for i := max(span.Start, start); i < min(span.End, end); i++ {
			if owner := &ranks[i-start]; *owner == 0 || rank < *owner {
				*owner = rank
			}
		}
	}
	var page strings.Builder
	for from, to := 0, 0; from < len(ranks); from = to {
		rank := ranks[from]
		for to < len(ranks) && ranks[to] == rank {
			to++
		}
		piece := ui.Markup("%s", text[start+from:start+to])
		if rank > 0 {
			clue := clues[rank-1]
			piece = ui.Markup(`<mark class="%s" title="Clue %d: %s, p = %s">%s</mark>`, ui.Side(clue.P-0.5), rank, clue.Token, ui.Chance(clue.P), piece)
		}
		page.WriteString(string(piece))
	}
	return vugu.HTML(page.String())
}
