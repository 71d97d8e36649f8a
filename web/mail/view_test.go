//go:build !js

package mail

import (
	"math"
	"strings"
	"testing"

	"bayeslab/models/caution"
	"bayeslab/models/say"
	"bayeslab/models/spam"
	"bayeslab/web/store"
	"bayeslab/web/ui"
)

// textBox is as much of a browser as the Box uses.
type textBox struct {
	Browser
	text string
}

func (b *textBox) SetMailText(text string) { b.text = text }
func (*textBox) Focus(string)              {}

func TestMailSamplesDoWhatThePageSays(t *testing.T) {
	defer say.Use(say.Catalogue(say.Languages[0]))
	for _, language := range say.Languages {
		say.Use(say.Catalogue(language))
		view := New(new(textBox), store.New(nil))
		for i, want := range []caution.Headline{caution.Spam, caution.NothingFound, caution.NothingFound, caution.Spam, caution.Careful, caution.Careful} {
			view.Box.pick(mailSamples[i])
			view.Compute()
			view.chart.Compute()
			name, q := language+" "+mailSamples[i].name, view.shown
			if q.Headline != want || want == caution.Careful && (len(q.Warnings) == 0 || caution.IsNearLine(&q.verdict)) {
				t.Errorf("%s is %v, at %v, with %v", name, q.Headline, q.verdict.P, q.Warnings)
			}
			if end := view.chart.stops[len(q.verdict.Clues)]; math.Abs(spam.Probability(end)-q.verdict.P) > 1e-9 {
				t.Errorf("%s: the chart ends at log-odds %v, and the verdict is %v", name, end, q.verdict.P)
			}
			if !strings.Contains(string(q.marked), "<mark") {
				t.Errorf("%s has no clue marked", name)
			}
		}
	}
}

func TestALinkHoldsTheModelAndASampleButNoMail(t *testing.T) {
	browser := new(textBox)
	view := New(browser, store.New(nil))
	const query = "model=graham&sample=forgery"
	if err := view.Follow(ui.ParseLink(query)); err != nil || view.Link().String() != query || browser.text != mailSamples[5].text() {
		t.Errorf("got %v, %v", view.Link(), err)
	}
	view.Box.Paste("a private message", "")
	if err := view.Follow(ui.ParseLink("model=none&sample=none")); err == nil || len(view.Link()) > 0 || browser.text != "a private message" {
		t.Errorf("got %v, %v, with %q in the box", view.Link(), err, browser.text)
	}
}

func TestEveryEarlierTextCanBeReached(t *testing.T) {
	browser := new(textBox)
	box := &New(browser, store.New(nil)).Box
	box.Paste("the first message", "")
	box.Input("x") // typed over it
	box.Input("a second message")
	box.pick(mailSamples[0])
	box.Paste("a third message", "")
	box.clear()
	for _, want := range []string{"a third message", "a second message", "the first message", "a third message"} {
		if box.restore(); browser.text != want {
			t.Errorf("got %q, want %q", browser.text, want)
		}
	}
}
