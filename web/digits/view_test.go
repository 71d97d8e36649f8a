package digits

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"bayeslab/models/digit"
	"bayeslab/models/ink"
	"bayeslab/web/samples"
	"bayeslab/web/store"
	"bayeslab/web/ui"
)

func newView() *View { return New(nil, store.New(nil)) }

func (c *View) draw(drawing ink.Drawing) {
	for _, stroke := range drawing {
		c.PenDown(stroke[0])
		for _, p := range stroke[1:] {
			c.PenMove(p)
		}
		c.PenUp()
	}
	c.Compute()
}

func TestSamplesDoWhatThePageSays(t *testing.T) {
	view, fooled := newView(), 0
	for _, sample := range digitSamples {
		if !strings.HasPrefix(sample.label(), sample.Name) {
			t.Errorf("the catalogue calls %q %q", sample.Name, sample.label())
		}
		view.replace(sample.sketch())
		view.Compute()
		switch r := &view.reading; {
		case sample.Label == "" && r.Sure, sample.Fools && r.Text == sample.Label, sample.Label != "" && !sample.Fools && (r.Text != sample.Label || !r.Sure):
			t.Errorf("%s is read as %s (sure: %v)", sample.label(), r.Text, r.Sure)
		case sample.Fools:
			fooled++
		}
	}
	if fooled < 2 {
		t.Errorf("only %d samples fool the model", fooled)
	}
}

// eachComparison shows every sample to every model, taught and untaught, against some rival.
func eachComparison(check func(view *View, name string)) {
	taught := store.New(nil)
	ui.Must(taught.Profile().TeachDigit(digit.Lesson{Digit: 5, Grid: ui.Must(digitSamples[0].Strokes.Grid())}, 0))
	for _, lessons := range []*store.Store{store.New(nil), taught} {
		view := New(nil, lessons)
		for _, view.model = range digit.Names {
			for i, sample := range digitSamples {
				view.replace(sample.sketch())
				view.subject.picked = i % digit.Digits
				view.Compute()
				check(view, view.model+", "+sample.Name)
			}
		}
	}
}

func TestTheLedgerSumsToTheScoreDifference(t *testing.T) {
	eachComparison(func(view *View, name string) {
		sum := 0.0
		for _, term := range view.Arithmetic.terms() {
			sum += term.value
		}
		if want := view.why.behind(view.subject.rival); math.Abs(sum-want) > 1e-6 {
			t.Errorf("%s: the lines add up to %v, and the scores differ by %v", name, sum, want)
		}
	})
}

func TestEachSentenceNamesTheSideThatItsRegionTakes(t *testing.T) {
	eachComparison(func(view *View, name string) {
		s := &view.subject
		for _, f := range s.findings {
			favoured := s.winner()
			if f.region.Sum < 0 {
				favoured = s.rival
			}
			if _, claim, claims := strings.Cut(f.sentence, "speaks for "); claims && claim[:1] != strconv.Itoa(favoured) || !claims && f.region.Sum < 0 {
				t.Errorf("%s: %q, of a region that favours %d", name, f.sentence, favoured)
			}
			if f.letter != "" && strings.Contains(f.sentence, " ink ") != f.region.Inked {
				t.Errorf("%s: %q, of %+v", name, f.sentence, f.region)
			}
		}
		if mentioned := strings.Contains(s.findings[0].sentence, "taught"); mentioned != (s.reasons.Taught > 0) {
			t.Errorf("%s: lessons add %v, and the page says %q", name, s.reasons.Taught, s.findings[0].sentence)
		}
	})
}

func TestFullStrengthIsThatOfTheStrongestCells(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var cells [ink.Cells]float64
		copy(cells[:], rapid.SliceOfN(rapid.Float64Range(-9, 9), 0, 60).Draw(t, "cells"))
		got := fullStrength(&cells)
		for i := range cells {
			cells[i] = math.Abs(cells[i])
		}
		slices.Sort(cells[:])
		if want := max(cells[ink.Cells-saturated], math.SmallestNonzeroFloat64); got != want {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestInkSurvivesAChangeOfShape(t *testing.T) {
	view := newView()
	view.switchShape()
	view.draw(samples.Number("2718", LineWidth, PadSide).Strokes)
	for range 2 {
		view.switchShape()
		if view.Compute(); view.reading.Text != "2718" || view.sketch.strokes.Bounds().Max.X > view.sketch.width() {
			t.Errorf("on a pad %v wide, %v reads as %q", view.sketch.width(), view.sketch.strokes.Bounds(), view.reading.Text)
		}
	}
}

func TestAnUnfinishedStrokeIsNeverSeveralDigits(t *testing.T) {
	view := newView()
	for _, sample := range digitSamples {
		view.clear()
		view.PenDown(sample.Strokes[0][0])
		for i, p := range sample.Strokes[0] {
			view.PenMove(p)
			if view.Compute(); len(view.reading.Digits) != 1 {
				t.Errorf("%s reads as %q at point %d", sample.Name, view.reading.Text, i)
			}
		}
	}
}

func TestAFullPadSaysSoAndGoesOn(t *testing.T) {
	view := newView()
	view.PenDown(ink.Point{X: 280, Y: 100})
	for i := range maxPadPoints + 10 {
		view.PenMove(ink.Point{X: 280, Y: float64(100 + (i+1)%400)})
	}
	view.PenDown(ink.Point{X: 10, Y: 10})
	if view.Compute(); view.reading.Text != "1" || view.sketch.points() != maxPadPoints || !strings.Contains(view.problem, "full") {
		t.Errorf("the answer is %q for %d points, and the page says %q", view.reading.Text, view.sketch.points(), view.problem)
	}
	view.clear()
	if view.Compute(); view.reading.Text+view.problem != "" {
		t.Errorf("after clearing, the answer is %q and the page says %q", view.reading.Text, view.problem)
	}
}

func TestOddsTooLargeForAFloat(t *testing.T) {
	if got := odds(2000); got != "10⁸⁶⁹" {
		t.Errorf("got %s", got)
	}
}
