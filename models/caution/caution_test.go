package caution

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"bayeslab/models/email"
	"bayeslab/models/spam"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// assess gives raw mail a verdict of certain ham, so that only warnings can speak.
func assess(raw string) Assessment {
	return Assess(must(email.Read([]byte(raw))), &spam.Verdict{Label: spam.Ham})
}

// expect checks that each message gets the kind of warning first, or none for "".
func expect(t *testing.T, kind string, messages ...string) {
	t.Helper()
	for _, raw := range messages {
		got := ""
		if warnings := assess(raw).Warnings; len(warnings) > 0 {
			got = warnings[0].Kind.String()
		}
		if got != kind {
			t.Errorf("%q: got %v, want %q", raw, assess(raw).Warnings, kind)
		}
	}
}

func TestHeadlines(t *testing.T) {
	const plain, request = "See you at noon.", "Reply with your password."
	for _, c := range []struct {
		text  string
		label spam.Label
		p     float64
		want  Headline
	}{
		{plain, spam.Spam, 0.95, Spam},
		{request, spam.Spam, 0.95, Spam},
		{plain, spam.Ham, 0.88, Careful},
		{request, spam.Ham, 0.001, Careful},
		{request, spam.Unsure, 0.001, Careful},
		{plain, spam.Unsure, 0.88, Unsure},
		{plain, spam.Ham, 0.3, NothingFound},
	} {
		a := Assess(&email.Message{Text: c.text}, &spam.Verdict{Label: c.label, P: c.p})
		if sentences := strings.Count(a.Advice(), ". ") + 1; a.Headline != c.want || sentences < 2 || sentences > 3 {
			t.Errorf("%+v: got %v, and the advice %q", c, a.Headline, a.Advice())
		}
	}
}

func TestEveryRequestHasItsWords(t *testing.T) {
	for _, r := range requests {
		if said := r.kind.factOf(0) + r.kind.factOf(asking); strings.Contains(said, "caution:") {
			t.Errorf("%v: %s", r.kind, said)
		}
	}
}

func TestUnchecked(t *testing.T) {
	for raw, want := range map[string]string{
		"Hello":                          "where any buttons lead",
		"See https://shop.example/offer": "who really sent it",
		"MIME-Version: 1.0\n\nHello":     "could be forged",
	} {
		if got := Unchecked(must(email.Read([]byte(raw)))); !strings.Contains(got, want) {
			t.Errorf("%q: got %q", raw, got)
		}
	}
	if got := Unchecked(must(email.Read([]byte("Authentication-Results: mx.example; dmarc=pass\n\nHello")))); got != "" {
		t.Errorf("checked source: got %q", got)
	}
}

func TestDisguises(t *testing.T) {
	for _, c := range []struct {
		word, text string
		warns      bool
	}{
		{"P\u0430ypal", "Unsubscribe", true},
		{"pass\u200bword", "", true},
		{"𝐅𝐫𝐞𝐞", "", true},
		{"Oct\u200cober", "", false},
		{"𝒏𝒆𝒘𝒔", "Unsubscribe", false},
		{"𝕏", "", false},
	} {
		a := Assess(&email.Message{Text: c.text}, &spam.Verdict{Label: spam.Ham, Disguised: []string{c.word}})
		if a.has(Disguise) != c.warns || slices.Contains(a.Disguised, c.word) != c.warns {
			t.Errorf("%q: got %+v", c.word, a)
		}
	}
}

func FuzzAssess(f *testing.F) {
	f.Add("Authentication-Results: a (b) \"c\"; dmarc=fail\nFrom: A <a@b.example>\nReply-To: c@gmail.com\n\n请把验证码发给我 $1.50 555-0100 http://a.com.b-c.net/x.exe")
	f.Add("<html><a href='http://xn--pypal-4ve.com'>www.paypal.com</a> We will never ask you to:\n- pay 20 元")
	f.Fuzz(func(t *testing.T, raw string) {
		msg, err := email.Read([]byte(raw))
		if err != nil {
			return
		}
		a := Assess(msg, &spam.Verdict{Label: spam.Ham})
		if (a.Headline == NothingFound) != (len(a.Warnings) == 0) {
			t.Errorf("%v beside %v", a.Headline, a.Warnings)
		}
		for _, w := range a.Warnings {
			if !utf8.ValidString(w.String()) || strings.ContainsAny(w.String(), "\n\u202e") || len(w.String()) > 1000 {
				t.Errorf("unfit to show: %q", w)
			}
		}
	})
}

func Example() {
	msg, _ := email.Read([]byte("I'm in a meeting. Can you buy five gift cards and send me the codes?"))
	answer := Assess(msg, &spam.Verdict{Label: spam.Ham, P: 0.01})
	fmt.Println(answer.Headline)
	fmt.Println(answer.Warnings[0].Fact, answer.Warnings[0].Signs)
	// Output:
	// Be careful
	// It asks you to buy gift cards or to send their codes. It also explains why you cannot talk.
}
