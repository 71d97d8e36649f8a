package spam_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"bayeslab/models/email"
	"bayeslab/models/spam"
)

// passageModel returns a model whose clues are passages, and that knows just these log-odds.
func passageModel(logOdds map[string]float64) *spam.Model {
	var words []spam.Word
	for token, x := range logOdds {
		words = append(words, spam.Word{Token: token, P: spam.Probability(x), Spam: 20, Ham: 3})
	}
	return must(spam.New(spam.Passages, words, spam.Count{Spam: 100, Ham: 100}, 0.2))
}

var shop = passageModel(map[string]float64{
	"cheap": 1, "pills": 4, "cheap pills": 2, "lunch": -3, "today": 0.5, "today see": 7, "link:bad.biz": 2,
	"$": 1, "$ 0.00": 2, "发": 1, "票": 1, "发票": 4, "会": -1,
})

const (
	pitch      = "Buy our cheap pills here today."
	invitation = "See you at lunch, with pills."
)

// sums returns each clue's text with the sum of its tokens' log-odds.
func sums(v spam.Verdict) (clues []string) {
	for _, clue := range v.Clues {
		clues = append(clues, fmt.Sprint(clue.Token, " ", clue.Passage.Sum))
	}
	return clues
}

func TestWhichPassagesAreClues(t *testing.T) {
	both := email.Message{Text: pitch + " " + invitation}
	for name, c := range map[string]struct {
		msg    email.Message
		struck []spam.Strike
		want   []string
	}{
		"a token counts once, and no pair spans two": {both, nil, []string{pitch + " 7.5", invitation + " -3"}},
		"the subject is one":                         {email.Message{Subject: "Pills", Text: pitch}, nil, []string{"Pills 4", pitch + " 3.5"}},
		"unknown words say nothing":                  {email.Message{Text: "zebra quilt"}, nil, nil},
		"link targets":                               {email.Message{Links: []email.Link{{Host: "www.bad.biz"}, {Host: "new.org"}}}, nil, []string{"link:bad.biz 2"}},
		"hidden text only accuses":                   {email.Message{Hidden: "Let us all go to lunch. Pills"}, nil, []string{"Pills 4"}},
		"a struck passage leaves the others":         {both, []spam.Strike{{Text: pitch, IsPassage: true}}, []string{invitation + " -3"}},
		"a struck word takes its pairs":              {both, []spam.Strike{{Text: "pills"}}, []string{invitation + " -3", pitch + " 1.5"}},
		"struck Chinese":                             {email.Message{Text: "会开发票"}, []spam.Strike{{Text: "发票"}}, []string{"会开发票 -1"}},
	} {
		if diff := cmp.Diff(c.want, sums(shop.Judge(&c.msg, c.struck...))); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestAPassageGivesTheWorkedValue(t *testing.T) {
	// 7.5 / √(6 + 5) = 2.2613, and ln(0.25 + 0.75 × e^2.2613) = 2.0078.
	if v := shop.Judge(text(pitch)); math.Abs(spam.LogOdds(v.P)-2.0078) > 1e-4 || v.Label != spam.Ham {
		t.Errorf("got %v, with log-odds of %v", v.Label, spam.LogOdds(v.P))
	}
}

func TestAShortPitchInWordSaladStaysSpam(t *testing.T) {
	salad := strings.Repeat(" bullfinch hydroxyl dabble", 20)
	if v := shop.Judge(&email.Message{Subject: "Cheap pills $1.50", Text: salad}); v.Label != spam.Spam {
		t.Errorf("got %v, %q", v.Label, v.Note)
	}
}

func TestStrikingEveryClueLeavesNoVerdict(t *testing.T) {
	v := shop.Judge(text(pitch))
	if v = shop.Judge(text(pitch), v.Clues[0].Strike()); v.Label != spam.Unsure || !strings.Contains(v.Note, "No clue") {
		t.Errorf("got %+v", v)
	}
}

func TestSharesAreWordsThatAPersonRecognises(t *testing.T) {
	for body, want := range map[string][]string{
		"CHEAP Pills for £1.50": {"CHEAP 2", "Pills 5", "for 0", "£ 2", "1.50 1"},
		"会开发票":                  {"会 -1", "开 0", "发票 6"},
	} {
		var got []string
		for _, share := range shop.Judge(text(body)).Clues[0].Shares() {
			got = append(got, fmt.Sprint(body[share.Start:share.End], " ", share.LogOdds))
		}
		if !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTellingTermsAreTheStrongestAsWritten(t *testing.T) {
	clue := shop.Judge(text("CHEAP Pills for £1.50")).Clues[0]
	all := clue.TellingTerms(make([]spam.Term, 20))
	isSorted := slices.IsSortedFunc(all, func(a, b spam.Term) int { return int(100 * (math.Abs(b.LogOdds) - math.Abs(a.LogOdds))) })
	if best := clue.TellingTerms(make([]spam.Term, 2)); !isSorted || len(all) != len(clue.Passage.Terms) || !slices.Equal(best, all[:2]) || best[0].Token != "Pills" {
		t.Errorf("got %v of %v", best, all)
	}
}

func checkShares(t *testing.T, clue *spam.Clue) {
	t.Helper()
	sum := 0.0
	for _, share := range clue.Shares() {
		sum += share.LogOdds
	}
	if clue.Passage != nil && math.Abs(sum-clue.Passage.Sum) > 1e-9 {
		t.Errorf("the shares of %q come to %v, not %v", clue.Token, sum, clue.Passage.Sum)
	}
}

func TestAGatewaysBannerIsNoClue(t *testing.T) {
	const banner = "CAUTION: This email came from outside the company. Do not click links or open attachments unless you know the sender.\n\n"
	plain, bannered := modern().Judge(must(email.Paste(scam, ""))), modern().Judge(must(email.Paste(banner+scam, "")))
	if diff := cmp.Diff(sums(plain), sums(bannered)); diff != "" {
		t.Error(diff)
	}
}

func TestAPictureWithSmallPrintIsNotCalledHam(t *testing.T) {
	msg := must(email.Read([]byte(`<html><img src="a.png" width=600 height=800><p>View in your browser. Manage your preferences. Unsubscribe</p></html>`)))
	if v := passageModel(map[string]float64{"browser": -3, "preferences": -3}).Judge(msg); v.Label != spam.Unsure || v.Note != email.NotePicture.String() {
		t.Errorf("got %+v", v)
	}
}

func TestLookupGivesTheTunedAndTheCountedProbability(t *testing.T) {
	if word := shop.Lookup("lunch")[0]; word.P != spam.Probability(-3) || math.Abs(word.CountedP-20.0/23) > 1e-12 {
		t.Errorf("got %+v", word)
	}
}
