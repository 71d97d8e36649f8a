package spam_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"bayeslab/models/email"
	"bayeslab/models/spam"
	"bayeslab/models/spam/token"
)

// experience gives every message one precedent, and some words their counts.
type experience struct {
	precedent spam.Precedent
	lessons   spam.Count
	words     map[string]spam.Count
}

func (e experience) Messages() spam.Count { return e.lessons }

func (e experience) Precedent(*email.Message) spam.Precedent { return e.precedent }

func (e experience) Count(key spam.Key) spam.Count {
	for word, count := range e.words {
		if token.KeyOf(word) == key {
			return count
		}
	}
	return spam.Count{}
}

func TestAPrecedentDecidesAsAClueOfItsOwn(t *testing.T) {
	for _, name := range spam.Names {
		base := must(spam.Shipped(name))
		for _, body := range []string{scam, note, russian, "hi", "周末一起去爬山吧"} {
			for _, p := range []spam.Precedent{{Label: spam.Ham, IsSame: true}, {Label: spam.Spam, IsSame: true}, {Label: spam.Ham}, {Label: spam.Spam}} {
				model := base.Taught(experience{precedent: p})
				v := model.Judge(text(body))
				var ps []float64
				for _, clue := range v.Clues {
					ps = append(ps, clue.P)
				}
				at := slices.IndexFunc(v.Clues, func(c spam.Clue) bool { return c.Lesson && c.Taught })
				if v.Label != p.Label || at < 0 || len(ps) > spam.MaxClues || v.P != spam.Combine(ps) || math.Abs(spam.LogOdds(v.P)) < 4.5 {
					t.Fatalf("%s, %.20q, %+v: got %+v", name, body, p, v)
				}
				if diff := cmp.Diff(base.Judge(text(body)), model.Judge(text(body), v.Clues[at].Strike())); diff != "" {
					t.Errorf("%s, %.20q: with the lesson struck out:\n%s", name, body, diff)
				}
			}
		}
	}
}

func TestAThiefsCopyOfGoodMailIsJudgedAfresh(t *testing.T) {
	for want, precedents := range map[spam.Label][]spam.Precedent{
		spam.Spam: {{Label: spam.Ham, HasNewSite: true}, {Label: spam.Ham, Added: scam}},
		spam.Ham:  {{Label: spam.Ham, Added: note}, {Label: spam.Ham, Added: "Dear Sam"}},
	} {
		for _, p := range precedents {
			if got := modern().Taught(experience{precedent: p}).Judge(text(scam)).Label; got != want {
				t.Errorf("%+v: got %v", p, got)
			}
		}
	}
}

func TestATokenMovesOnlyAsFarAsBothKindsShowThatItSeparatesThem(t *testing.T) {
	type count = spam.Count
	for _, name := range spam.Names {
		base := must(spam.Shipped(name))
		moved := func(word string, holding, lessons count) float64 {
			taught := base.Taught(experience{lessons: lessons, words: map[string]count{word: holding}})
			return spam.LogOdds(taught.Lookup(word)[0].P) - spam.LogOdds(base.Lookup(word)[0].P)
		}
		hundreds := count{Spam: 100, Ham: 100}
		for what, test := range map[string]struct{ got, least, most float64 }{
			"in spam alone":                {moved("zorblax", count{Spam: 8}, hundreds), 1, 15},
			"in ham alone":                 {moved("zorblax", count{Ham: 8}, hundreds), -15, -1},
			"in both alike":                {moved("zorblax", count{Spam: 8, Ham: 8}, hundreds), 0, 0},
			"only spam was taught":         {moved("zorblax", count{Spam: 8}, count{Spam: 100}), 0, 0},
			"only one ham was taught":      {moved("zorblax", count{Spam: 8}, count{Spam: 100, Ham: 1}), 0, 0.05},
			"a banner on all outside mail": {moved("zorblax", count{Spam: 100, Ham: 30}, hundreds), 0, 0.05},
			"a signature on all good mail": {moved("zorblax", count{Ham: 100}, hundreds), -0.1, 0},
			"common in training":           {moved("the", count{Spam: 8}, hundreds), 0, 0},
		} {
			if test.got < test.least || test.got > test.most {
				t.Errorf("%s, %s: moved by %.3f", name, what, test.got)
			}
		}
	}
}

func TestALanguageIsReadOnceBothKindsAreTaught(t *testing.T) {
	words := map[string]spam.Count{}
	for _, word := range modern().Lookup(russian) {
		words[word.Token] = spam.Count{Spam: 3}
	}
	for _, name := range spam.Names {
		for lessons, want := range map[spam.Count]spam.Label{{Spam: 50}: spam.Unsure, {Spam: 50, Ham: 2}: spam.Unsure, {Spam: 50, Ham: 50}: spam.Spam} {
			v := must(spam.Shipped(name)).Taught(experience{lessons: lessons, words: words}).Judge(text(russian))
			if v.Label != want || want == spam.Spam && !v.Clues[0].Taught {
				t.Errorf("%s after %v lessons: got %+v", name, lessons, v)
			}
		}
	}
}

func TestKeys(t *testing.T) {
	a, b, pair := token.KeyOf("a"), token.KeyOf("b"), token.KeyOf("a b")
	got := spam.Keys([]spam.Key{7}, &email.Message{Subject: "A", Text: "a\r\nB", Hidden: "c"})
	if want := []spam.Key{7, a, b, pair}; !slices.Equal(got, want) {
		t.Errorf("got %x, want %x", got, want)
	}
	if got := spam.Keys(nil, text(" ... ")); got != nil {
		t.Errorf("no tokens gave %x", got)
	}
	var long []rune
	for r := range rune(spam.MaxKeys) {
		long = append(long, '一'+r)
	}
	if got := len(spam.Keys(nil, text(string(long)))); got != spam.MaxKeys {
		t.Errorf("a long message gave %d keys", got)
	}
}

func BenchmarkKeySet(b *testing.B) {
	var tokens []token.Token
	for t := range token.Modern(text(strings.Repeat(scam+note+russian, 2))) {
		tokens = append(tokens, *t)
	}
	b.Run("table", func(b *testing.B) {
		var set spam.KeySet
		for b.Loop() {
			set.Reset()
			for i := range tokens {
				set.Add(&tokens[i])
			}
		}
	})
	b.Run("map", func(b *testing.B) {
		set := map[spam.Key]struct{}{}
		for b.Loop() {
			clear(set)
			for i := range tokens {
				set[tokens[i].Key] = struct{}{}
			}
		}
	})
}
