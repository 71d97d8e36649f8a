package mail

import (
	"math"
	"strings"

	"github.com/vugu/vugu"

	"bayeslab/models/email"
	"bayeslab/models/say"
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
		page += ui.Markup(`<p class="header"><i>%s</i> <bdi>%s</bdi></p>`, say.Text("mail:from"), ui.Shorten(message.From, 300))
	}
	if message.Subject != "" {
		page += ui.Markup(`<p class="header"><i>%s</i> <bdi>%s</bdi></p>`, say.Text("mail:subject"), excerpts(message.Subject, clues, spans[:inSubject]))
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

// marked returns text[start:end] with its clues marked. No two of the spans overlap.
func marked(text string, start, end int, clues []spam.Clue, spans []spam.Span) vugu.HTML {
	start, end = ui.RuneStart(text, start), ui.RuneStart(text, end)
	var page strings.Builder
	for _, span := range spans {
		from, to := max(span.Start, start), min(span.End, end)
		if from >= to {
			continue
		}
		clue := &clues[span.Clue]
		kind, inside := "word", ui.Markup("%s", text[from:to])
		if clue.Passage != nil {
			kind, inside = "passage", shaded(text, from, to, clue.Shares())
		}
		page.WriteString(string(ui.Markup(`%s<mark class="%s %s" data-clue="%d" title="%s">%s</mark>`,
			text[start:from], kind, ui.Side(clue.P-0.5), span.Clue+1, say.Text("mail:clue-title", span.Clue+1, ui.Chance(clue.P)), inside)))
		start = to
	}
	return vugu.HTML(page.String()) + ui.Markup("%s", text[start:end])
}

// shaded returns text[start:end] with each word shaded by its share of the passage.
func shaded(text string, start, end int, shares []spam.Share) (page vugu.HTML) {
	for _, share := range shares {
		if class := shade(share.LogOdds); class != "" && start <= share.Start && share.End <= end {
			page += ui.Markup(`%s<span class="%s">%s</span>`, text[start:share.Start], class, text[share.Start:share.End])
			start = share.End
		}
	}
	return page + ui.Markup("%s", text[start:end])
}

// shade returns the classes that colour a word by its log-odds, or "" for one that hardly counts.
func shade(logOdds float64) string {
	switch strength := math.Abs(logOdds); {
	case strength >= 2:
		return ui.Side(logOdds) + " strong"
	case strength >= 0.8:
		return ui.Side(logOdds) + " faint"
	}
	return ""
}
