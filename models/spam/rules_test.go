package spam_test

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"bayeslab/models/blob"
	"bayeslab/models/spam"
)

var anyRules = rapid.Custom(func(t *rapid.T) spam.Rules {
	return spam.Rules{
		Clues: rapid.IntRange(1, 12).Draw(t, "clues"), Highest: rapid.Bool().Draw(t, "highest"),
		Threshold: rapid.Float64Range(0, 0.999).Draw(t, "threshold"), UnknownP: rapid.Float64Range(0.01, 0.99).Draw(t, "unknown"),
		HamWeight: rapid.Float64Range(0.1, 10).Draw(t, "weight"), LeastCount: 1, Chinese: rapid.Bool().Draw(t, "chinese"),
	}
})

func TestAnyRulesSurviveAFileAndAreFollowedToTheLetter(t *testing.T) {
	spellings := strings.Fields("alpha bravo charlie delta echo foxtrot golf hotel india juliet")
	rapid.Check(t, func(t *rapid.T) {
		rules := anyRules.Draw(t, "rules")
		var words []spam.Word
		ps := []float64{rules.UnknownP}
		for _, spelling := range spellings {
			b, g := rapid.IntRange(1, 30).Draw(t, "b"), rapid.IntRange(0, 30).Draw(t, "g")
			bad, good := min(1, float64(b)/20), min(1, rules.HamWeight*float64(g)/50)
			words, ps = append(words, spam.Word{Token: spelling, Spam: b, Ham: g}), append(ps, max(0.01, min(0.99, bad/(bad+good))))
		}
		model := must(spam.Decode(must(rules.New(words, spam.Count{Spam: 20, Ham: 50}, 0)).Encode()))
		verdict := model.Judge(text("zulu " + strings.Join(spellings, " ")))

		telling := func(p float64) float64 {
			if rules.Highest {
				return p
			}
			return math.Abs(p - 0.5)
		}
		slices.SortFunc(ps, func(a, b float64) int { return cmp.Compare(telling(b), telling(a)) })
		ps = ps[:min(len(ps), rules.Clues)]
		isAsTelling := func(c spam.Clue, p float64) bool { return math.Abs(telling(c.P)-telling(p)) < 1e-9 }
		if model.Rules() != rules || !slices.EqualFunc(verdict.Clues, ps, isAsTelling) || (verdict.Label == spam.Spam) != (verdict.P > rules.Threshold) {
			t.Fatalf("got %+v under %+v, want the clues %v", verdict, model.Rules(), ps)
		}
	})
}

func TestRulesOutOfRangeAreRefused(t *testing.T) {
	words, messages := []spam.Word{{Token: "dear", Spam: 9}}, spam.Count{Spam: 1, Ham: 1}
	payload := must(format.Open(must(spam.GrahamsRules().New(words, messages, 1)).Encode()))
	for _, spoil := range []func(*spam.Rules){
		func(r *spam.Rules) { r.Clues = 0 },
		func(r *spam.Rules) { r.Threshold = 1 },
		func(r *spam.Rules) { r.UnknownP = math.NaN() },
		func(r *spam.Rules) { r.HamWeight = 0 },
		func(r *spam.Rules) { r.LeastCount = -1 },
	} {
		rules := spam.GrahamsRules()
		spoil(&rules)
		_, made := rules.New(words, messages, 1)
		if _, read := spam.Decode(format.Seal(rules.Append(slices.Clone(payload)))); made == nil || !errors.Is(read, blob.ErrDamaged) {
			t.Errorf("%+v: %v, and %v", rules, made, read)
		}
	}
}
