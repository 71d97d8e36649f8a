package learn

import (
	"os"
	"slices"
	"testing"

	"bayeslab/models/spam"
	"bayeslab/web/ui"
)

func TestGrahamsStepShowsFifteenWordsOnEitherSide(t *testing.T) {
	view := New(string(ui.Must(os.ReadFile("../report.json"))))
	view.Init()
	clues := view.firstClues()
	has := func(test func(spam.Clue) bool) bool { return slices.ContainsFunc(clues, test) }
	if len(clues) != 15 || has(func(c spam.Clue) bool { return c.Passage != nil }) ||
		!has(func(c spam.Clue) bool { return c.P < 0.5 }) || !has(func(c spam.Clue) bool { return c.P > 0.5 }) {
		t.Errorf("the clues are %v", clues)
	}
}

func TestTheVisitorsSharesAreNotRoundedToCertainty(t *testing.T) {
	for p, want := range map[float64]string{0.9999: "99.99%", 0.9995: "99.95%", 0.999: "99.9%", 0.3: "30%", 0.0001: "0.01%"} {
		if got := exactPercent(p); got != want {
			t.Errorf("%v is written %s, not %s", p, got, want)
		}
	}
}
