package digits

import (
	"math"
	"slices"
	"strings"
	"testing"

	"bayeslab/models/digit"
	"bayeslab/models/ink"
	"bayeslab/web/samples"
	"bayeslab/web/store"
	"bayeslab/web/ui"
)

func TestDigitSamplesDoWhatThePageSays(t *testing.T) {
	view, fooled := New(nil, store.New(nil)), 0
	for i, line := range slices.Collect(strings.Lines(samples.Text("digits.jsonl"))) {
		sample := digitSamples[i]
		view.replace(sample.sketch())
		view.Compute()
		v := &view.verdict
		switch label, isDigit := ui.DecodeObject(line)["label"].(float64); {
		case !isDigit && v.Sure:
			t.Errorf("%s is read as %d", sample.Name, v.Digit)
		case isDigit && (v.Digit != int(label)) != sample.Fools, isDigit && !v.Sure:
			t.Errorf("%s is read as %d (sure: %v)", sample.label(), v.Digit, v.Sure)
		case sample.Fools:
			fooled++
		}
	}
	if fooled < 2 {
		t.Errorf("only %d samples fool the model", fooled)
	}
}

func TestTheLedgerSumsToTheScoreDifference(t *testing.T) {
	taught := store.New(nil)
	ui.Must(taught.Profile().TeachDigit(digit.Example{Digit: 5, Grid: ui.Must(digitSamples[0].Strokes.Grid())}, 0))
	for _, lessons := range []*store.Store{store.New(nil), taught} {
		view := New(nil, lessons)
		for _, view.model = range digit.Names {
			for i, sample := range digitSamples {
				view.replace(sample.sketch())
				view.Evidence.picked = i % 10
				view.Compute()
				sum := 0.0
				for _, term := range view.Evidence.terms() {
					sum += term.value
				}
				if want := view.verdict.Score[view.verdict.Digit] - view.verdict.Score[view.Evidence.rival]; math.Abs(sum-want) > 1e-6 {
					t.Errorf("%s, %s: the lines add up to %v, and the scores differ by %v", view.model, sample.Name, sum, want)
				}
			}
		}
	}
}

func TestAFullPadSaysSoAndGoesOn(t *testing.T) {
	view := New(nil, store.New(nil))
	view.PenDown(ink.Point{X: 280, Y: 100})
	for i := range maxPadPoints + 10 {
		view.PenMove(ink.Point{X: 280, Y: float64(100 + (i+1)%400)})
	}
	view.PenDown(ink.Point{X: 10, Y: 10})
	if view.Compute(); view.answer() != "1" || view.sketch.points() != maxPadPoints || !strings.Contains(view.problem, "full") {
		t.Errorf("the answer is %q for %d points, and the page says %q", view.answer(), view.sketch.points(), view.problem)
	}
	view.replace(sketch{})
	if view.Compute(); view.answer()+view.problem != "" {
		t.Errorf("after clearing, the answer is %q and the page says %q", view.answer(), view.problem)
	}
}

func TestOddsTooLargeForAFloat(t *testing.T) {
	if got := odds(2000); got != "10⁸⁶⁹" {
		t.Errorf("got %s", got)
	}
}
