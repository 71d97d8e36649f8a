//go:build !js

package learn

import (
	"math"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"bayeslab/models/say"
	"bayeslab/models/spam"
	"bayeslab/web/ui"
)

func newView() *View { return New(nil, string(ui.Must(os.ReadFile("../report.json")))) }

func inEachLanguage(test func()) {
	for _, language := range slices.Backward(say.Languages) {
		say.Use(say.Catalogue(language))
		test()
	}
}

func TestEveryStepIsWordedAndHasALink(t *testing.T) {
	inEachLanguage(func() {
		view := newView()
		for _, s := range view.steps {
			link := ui.ParseLink(strings.TrimPrefix(s.address(), "#learn?"))
			if err := view.Follow(link); err != nil || view.step() != s {
				t.Errorf("%s leads to %s, with %v", s.address(), view.step().name, err)
			}
			if text := s.title() + s.invitation() + string(s.prose()+s.picture()); strings.Contains(text, "learn:") || strings.Contains(text, "%!") {
				t.Errorf("%s: %s", s.name, text)
			}
		}
	})
}

func TestEachExercisesWorkingEndsInItsAnswer(t *testing.T) {
	last := regexp.MustCompile(`= ([\d.]+\d)\D*$`)
	inEachLanguage(func() {
		for _, s := range newView().steps {
			if e := s.exercise; e != nil {
				e.result = "shown"
				e.typed = last.FindStringSubmatch(e.feedback())[1]
				if e.check(); e.result != "right" {
					t.Errorf("%s: %s is %s", s.name, e.typed, e.result)
				}
				e.typed = ui.Plain(e.answer + 0.011)
				if e.check(); e.result != "wrong" || strings.Contains(e.feedback(), "learn:") {
					t.Errorf("%s: %s is %s: %s", s.name, e.typed, e.result, e.feedback())
				}
			}
		}
	})
}

func TestAnAnswerMayBeWrittenInManyWays(t *testing.T) {
	for _, text := range []string{"0.25", ".25", "0,25", " 25 % ", "25", "1/4", "２５％", "0。25", "１／４"} {
		if p, ok := parseProbability(text); !ok || math.Abs(p-0.25) > 1e-12 {
			t.Errorf("%q is read as %v", text, p)
		}
	}
	for _, text := range []string{"", "half", "1/0", "0/0", "NaN", "-0.2", "250", "5/4"} {
		if p, ok := parseProbability(text); ok {
			t.Errorf("%q is read as %v", text, p)
		}
	}
}

func TestGrahamsStepShowsFifteenWordsOnEitherSide(t *testing.T) {
	clues := grahamsClues()
	has := func(test func(spam.Clue) bool) bool { return slices.ContainsFunc(clues, test) }
	if len(clues) != 15 || has(func(c spam.Clue) bool { return c.Passage != nil }) ||
		!has(func(c spam.Clue) bool { return c.P < 0.5 }) || !has(func(c spam.Clue) bool { return c.P > 0.5 }) {
		t.Errorf("the clues are %v", clues)
	}
}

func TestTheLadderClimbs(t *testing.T) {
	ladder := readReport(string(ui.Must(os.ReadFile("../report.json")))).ladder
	if len(ladder) < 2 || !slices.IsSortedFunc(ladder, func(a, b evaluation) int { return a.correct - b.correct }) {
		t.Errorf("the tutorial says that each departure gains, but the rungs are %v", ladder)
	}
}
