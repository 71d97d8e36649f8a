package digits

import (
	"slices"

	"bayeslab/models/digit"
	"bayeslab/models/number"
)

// subject is the one digit of the answer that the page explains, and the rival that it is compared with.
type subject struct {
	picked int // the rival that the visitor chose, or none for the runner-up

	model    *digit.Model
	index    int // in the reading, or none if that has no digits
	verdict  *digit.Verdict
	rival    int
	reasons  *digit.Reasons
	findings []finding // at least one, unless it is blank
}

// follow takes the digit that the visitor chose, or else the first in doubt, or else the last.
// Unless asked to explain it, it leaves out the reasons and findings.
func (s *subject) follow(model *digit.Model, reading *number.Reading, chosen int, explain bool) {
	s.model, s.index = model, chosen
	if chosen == none || chosen >= len(reading.Digits) {
		s.index = slices.IndexFunc(reading.Digits, func(d number.Digit) bool { return !d.Verdict.Sure })
	}
	if s.index == none {
		s.index = len(reading.Digits) - 1
	}
	if s.blank() {
		s.verdict, s.reasons, s.findings = &digit.Verdict{Blank: true}, new(digit.Reasons), nil
		return
	}
	d := &reading.Digits[s.index]
	if s.verdict, s.rival = &d.Verdict, s.picked; s.rival == none || s.rival == d.Verdict.Digit {
		s.rival = d.Verdict.RunnerUp()
	}
	if s.reasons, s.findings = nil, nil; !explain {
		return
	}
	s.reasons = d.Verdict.Reasons(&d.Grid, s.rival)
	s.findings = find(s.reasons, s.winner(), s.rival)
}

func (s *subject) blank() bool { return s.index == none }

func (s *subject) winner() int { return s.verdict.Digit }

// side is the class that colours a digit by its part in the comparison.
func (s *subject) side(d int) string {
	switch {
	case s.blank():
	case d == s.winner():
		return "for"
	case d == s.rival:
		return "against"
	}
	return "even"
}
