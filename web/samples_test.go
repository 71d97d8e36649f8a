package web

import (
	"math"
	"slices"
	"strings"
	"testing"

	"bayeslab/models/digit"
	"bayeslab/models/ink"
	"bayeslab/models/spam"
)

func TestDigitSamplesDoWhatThePageSays(t *testing.T) {
	view, fooled := New(nil).Digits, 0
	for i, line := range slices.Collect(strings.Lines(sampleText("digits.jsonl"))) {
		sample := digitSamples[i]
		view.replace(sample.sketch())
		view.Compute()
		v := &view.verdict
		switch label, isDigit := decodeObject(line)["label"].(float64); {
		case !isDigit && v.Sure:
			t.Errorf("%s is read as %d", sample.name, v.Digit)
		case isDigit && (v.Digit != int(label)) != sample.fools, isDigit && !v.Sure:
			t.Errorf("%s is read as %d (sure: %v)", sample.label(), v.Digit, v.Sure)
		case sample.fools:
			fooled++
		}
	}
	if fooled < 2 {
		t.Errorf("only %d samples fool the model", fooled)
	}
}

func TestMailSamplesDoWhatThePageSays(t *testing.T) {
	view := New(nil).Mail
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

func TestTheLedgerSumsToTheScoreDifference(t *testing.T) {
	page := New(nil)
	view := page.Digits
	must(page.Teacher.profile.TeachDigit(digit.Example{Digit: 5, Grid: must(digitSamples[0].drawing.Grid())}, 0))
	for _, page.Teacher.off = range []bool{true, false} {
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
					t.Errorf("%s, %s: the lines add up to %v, and the scores differ by %v", view.model, sample.name, sum, want)
				}
			}
		}
	}
}

func TestAFullPadSaysSoAndGoesOn(t *testing.T) {
	view := New(nil).Digits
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
