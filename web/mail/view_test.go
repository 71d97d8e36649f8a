package mail

import (
	"math"
	"strings"
	"testing"

	"bayeslab/models/spam"
	"bayeslab/web/store"
)

func TestMailSamplesDoWhatThePageSays(t *testing.T) {
	view := New(nil, store.New(nil))
	for i, want := range []spam.Label{spam.Spam, spam.Ham, spam.Ham, spam.Spam, spam.Ham} {
		view.showSample(mailSamples[i])
		view.Compute()
		if v := &view.verdict; v.Label != want || len(v.Clues) != spam.MaxClues {
			t.Errorf("%s is %v, with %d clues", mailSamples[i].name, v.Label, len(v.Clues))
		}
		view.chart.Compute()
		if end := view.chart.stops[spam.MaxClues]; math.Abs(spam.Probability(end)-view.verdict.P) > 1e-9 {
			t.Errorf("%s: the chart ends at log-odds %v, and the verdict is %v", mailSamples[i].name, end, view.verdict.P)
		}
		if !strings.Contains(string(view.markedText), "<mark") {
			t.Errorf("%s has no clue marked", mailSamples[i].name)
		}
	}
}
