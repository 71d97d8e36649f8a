package score_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"bayeslab/models/digit"
	"bayeslab/models/score"
	"bayeslab/models/spam"
)

func TestUnsureIsNeverCorrectAndAnErrorOnlyOnSpam(t *testing.T) {
	var s score.Mail
	table := [][]int{{1, 2, 4}, {8, 16, 32}}
	for truth, row := range table {
		for column, answer := range []spam.Label{spam.Ham, spam.Unsure, spam.Spam} {
			for range row[column] {
				s.Add(truth == 1, answer)
			}
		}
	}
	got := []int{s.Total(), s.Correct(), s.Unsure(), s.Flagged(), s.Missed(), s.Errors()}
	if diff := cmp.Diff([]int{63, 1 + 32, 2 + 16, 4, 8 + 16, 4 + 8 + 16}, got) + cmp.Diff(table, s.Confusion()); diff != "" {
		t.Error(diff)
	}
	if got := s.String(); got != "flagged 4 of 7, missed 24 of 56, unsure of 18" {
		t.Error(got)
	}
}

func TestAnUnsureDigitIsRightOrWrongAndABlankIsWrong(t *testing.T) {
	var s score.Digits
	s.Add(7, &digit.Verdict{Digit: 7, Sure: true})
	s.Add(7, &digit.Verdict{Digit: 7})
	s.Add(7, &digit.Verdict{Digit: 1, Sure: true})
	s.Add(0, &digit.Verdict{Blank: true})
	got := []int{s.Total(), s.Correct(), s.Unsure, s.Blank, s.Confusion()[7][1], s.Confusion()[0][0]}
	if diff := cmp.Diff([]int{4, 2, 2, 1, 1, 0}, got); diff != "" {
		t.Error(diff)
	}
}
