package experiment

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"bayeslab/models/email"
	"bayeslab/models/spam"
	"bayeslab/models/spam/counting"
)

// overlapping returns mail whose two kinds draw on much the same words, and some that no model could read.
func overlapping(n int) (examples []counting.Example) {
	words := strings.Fields("lunch meeting notes today please thanks offer free prize winner")
	rng := rand.New(rand.NewPCG(1, 2))
	for i := range n {
		var text strings.Builder
		for range 6 {
			if word := words[rng.IntN(9)+i%2]; i%17 == 0 {
				text.WriteString(word + string(rune('a'+rng.IntN(26))) + string(rune('a'+rng.IntN(26))) + " ")
			} else {
				text.WriteString(word + " ")
			}
		}
		examples = append(examples, counting.Example{Message: &email.Message{Text: text.String()}, Spam: i%2 == 1})
	}
	return examples
}

func TestAFifthIsHeldBackWhateverTheOrderOrTheCopies(t *testing.T) {
	examples := overlapping(100)
	set, _ := Divide(examples)
	slices.Reverse(examples)
	again, _ := Divide(slices.Concat(examples, overlapping(100)))
	if len(set.HeldBack) != 20 || len(again.Training) != 80 || !slices.Equal(set.HeldBack, again.HeldBack) {
		t.Errorf("%d are held back, and then %d of %d", len(set.HeldBack), len(again.HeldBack), len(again.Training))
	}
	if _, err := Divide(overlapping(9)); !errors.Is(err, ErrTooFew) {
		t.Errorf("four spams gave %v", err)
	}
}

func TestTheCurveIsWhatEachThresholdReallyGives(t *testing.T) {
	set, _ := Divide(overlapping(600))
	rules := spam.GrahamsRules()
	first, err := set.Try(rules)
	if err != nil || first.Score.Unsure() == 0 || first.Curve[0] == first.Curve[len(Thresholds)-1] {
		t.Fatalf("the mail tests nothing: %+v, %v", first, err)
	}
	for i, threshold := range Thresholds {
		rules.Threshold = threshold
		r, _ := set.Try(rules)
		if got := (Errors{r.Score.Flagged(), r.Score.Missed()}); got != first.Curve[i] || len(r.Mistakes) != r.Score.Errors() {
			t.Errorf("at %v the curve says %v, and judging %v with %d mistakes", threshold, first.Curve[i], got, len(r.Mistakes))
		}
	}
}
