package profile

import (
	"slices"

	"bayeslab/models/digit"
	"bayeslab/models/ink"
	"bayeslab/models/say"
)

// TeachDigit learns a drawing. It changes nothing if the same drawing already
// has that label, and overrules any other label that it had.
func (p *Profile) TeachDigit(e digit.Lesson, when int64) (changed bool, err error) {
	switch {
	case e.Digit < 0 || e.Digit > 9:
		return false, say.Error("lessons:not-a-digit", e.Digit)
	case e.Grid.Blank():
		return false, say.Error("lessons:blank")
	case slices.Max(e.Grid[:]) >= ink.Levels:
		return false, say.Error("lessons:too-grey", ink.Levels-1)
	}
	for i := range slices.Backward(p.lessons) {
		if l := &p.lessons[i]; l.Kind == Drawing && l.Grid == e.Grid {
			if l.Digit == e.Digit {
				return false, nil
			}
			break
		}
	}
	err = p.add(lesson{Lesson: Lesson{Kind: Drawing, When: when, Digit: e.Digit, Grid: e.Grid}})
	return err == nil, err
}

// Digits returns base as taught by the profile's drawings, or base itself if there are none.
func (p *Profile) Digits(base *digit.Model) *digit.Model {
	examples := p.examples()
	if len(examples) == 0 {
		return base
	}
	return base.Taught(examples)
}

// examples returns each drawing with its latest label, oldest lesson first.
func (p *Profile) examples() (examples []digit.Lesson) {
	seen := map[ink.Grid]bool{}
	for _, l := range slices.Backward(p.lessons) {
		if l.Kind == Drawing && !seen[l.Grid] {
			seen[l.Grid] = true
			examples = append(examples, digit.Lesson{Digit: l.Digit, Grid: l.Grid})
		}
	}
	slices.Reverse(examples)
	return examples
}
