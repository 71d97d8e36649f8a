package mail

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/net/html"

	"bayeslab/models/email"
	"bayeslab/models/spam"
	"bayeslab/web/ui"
)

func TestWordsAreShadedByTheirShare(t *testing.T) {
	got := shaded("<a> b c", 0, 7, []spam.Share{{Start: 1, End: 2, LogOdds: 2}, {Start: 4, End: 5, LogOdds: 0.1}, {Start: 6, End: 7, LogOdds: -1}})
	const want = `&lt;<span class="for strong">a</span>&gt; b <span class="against faint">c</span>`
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestHighlightingKeepsTheTextAndEveryClue(t *testing.T) {
	model, random := ui.Must(spam.Shipped("modern")), rand.New(rand.NewPCG(3, 4))
	words := strings.Fields(mailSamples[0].text() + mailSamples[1].text() + mailSamples[3].text() + `<b> </mark> &amp; " 😀`)
	for range 60 {
		var text strings.Builder
		for size := random.IntN(3 * wholeText); text.Len() <= size; {
			text.WriteString(strings.Repeat(words[random.IntN(len(words))]+" ", 1+random.IntN(100)))
		}
		message := &email.Message{Text: text.String()}
		clues := model.Judge(message).Clues
		spans := model.Locate(message, clues)

		var shown strings.Builder
		for tokens := html.NewTokenizer(strings.NewReader(string(excerpts(message.Text, clues, spans)))); tokens.Next() != html.ErrorToken; {
			if token := tokens.Token(); token.Type == html.TextToken {
				shown.WriteString(token.Data)
			} else if token.Data != "mark" && token.Data != "span" {
				t.Fatalf("the text became an element, %s", token)
			}
		}
		if len(message.Text) <= wholeText && shown.String() != message.Text {
			t.Fatalf("a text of %d bytes was changed", len(message.Text))
		}
		for passage := range strings.SplitSeq(shown.String(), "[…]") {
			if !utf8.ValidString(passage) || !strings.Contains(message.Text, passage) {
				t.Fatalf("%q is not in the text", passage)
			}
		}
		seen := map[int]bool{}
		for _, span := range spans {
			if first := message.Text[span.Start:span.End]; !seen[span.Clue] && !strings.Contains(shown.String(), first) {
				t.Fatalf("the clue %q is left out", first)
			}
			seen[span.Clue] = true
		}
	}
}
