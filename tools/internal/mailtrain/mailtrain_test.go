package mailtrain

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"bayeslab/models/email"
	"bayeslab/models/spam"
	"bayeslab/models/spam/counting"
)

func labelled(text string, isSpam bool) Example {
	return Example{Message: &email.Message{Text: text}, Spam: isSpam}
}

func ExampleTrain() {
	model, _ := Train("modern", []Example{
		{Message: &email.Message{Text: "Claim your prize money now, winner"}, Spam: true},
		{Message: &email.Message{Text: "Winner! Your prize is waiting, claim it"}, Spam: true},
		{Message: &email.Message{Text: "Notes from the budget meeting are attached"}},
		{Message: &email.Message{Text: "Shall we move the budget meeting to Friday?"}},
	}, nil)
	fmt.Println(model.Judge(&email.Message{Text: "Winner, claim your prize"}).Label)
	fmt.Println(model.Judge(&email.Message{Text: "Budget meeting notes"}).Label)
	// Output:
	// spam
	// ham
}

func TestTrainRefuses(t *testing.T) {
	both := []Example{labelled("buy pills", true), labelled("see you", false)}
	if _, err := Train("bayes", both, nil); err == nil || !strings.Contains(err.Error(), "modern or graham") {
		t.Errorf("an unknown name: %v", err)
	}
	for _, examples := range [][]Example{nil, both[:1], both[1:], {both[0], labelled("", false)}} {
		if _, err := Train("modern", examples, nil); !errors.Is(err, counting.ErrOneKind) {
			t.Errorf("%d examples: %v", len(examples), err)
		}
	}
}

func TestGrahamNamesTheCauseWhenNoWordRecurs(t *testing.T) {
	examples := []Example{labelled("win a prize", true), labelled("cheap pills", true), labelled("see you at lunch", false)}
	if _, err := Train("graham", examples, nil); !errors.Is(err, counting.ErrTooFewWords) {
		t.Errorf("got %v", err)
	}
}

func TestGrahamFollowsTheRulesOf2002(t *testing.T) {
	var examples []Example
	for range 5 {
		examples = append(examples, labelled("filler", true), labelled("filler", false), labelled("filler", false))
	}
	examples = append(examples,
		labelled("offer offer offer pills pills pills pills pills rare rare 12345 12345 12345 12345 12345", true),
		labelled("offer lunch lunch lunch rare", false))
	model := must(Train("graham", examples, nil))
	for word, want := range map[string]float64{
		"offer": (3.0 / 6) / (2.0/11 + 3.0/6), "pills": 0.99, "lunch": 0.01, "filler": (5.0 / 6) / (1 + 5.0/6), "rare": spam.UnknownP,
	} {
		if got := model.Lookup(word)[0]; math.Abs(got.P-want) > 1e-12 {
			t.Errorf("got %+v, want %v", got, want)
		}
	}
	if got := model.Lookup("offer")[0]; got.Spam != 3 || got.Ham != 1 || model.Len() != 4 {
		t.Errorf("got %+v among %d words", got, model.Len())
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
