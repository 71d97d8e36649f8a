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

const (
	scam = "Dear friend, I am the attorney of a late client who left 8 million dollars in a bank. " +
		"I need your assistance to claim the funds. Kindly reply with your full name and telephone number."
	note    = "Hi Tom, I've moved our meeting to Thursday because the room was taken. The notes from last week are attached. Thanks"
	russian = "Здравствуйте, Анна! Напоминаю, что завтра в десять часов у нас встреча с заказчиком. Возьмите, пожалуйста, договор."
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func modern() *spam.Model { return must(spam.Shipped("modern")) }

func text(body string) *email.Message { return &email.Message{Text: body} }

// modelOf returns a model whose clues are words, and that knows just these.
func modelOf(ps map[string]float64) *spam.Model {
	var words []spam.Word
	for token, p := range ps {
		words = append(words, spam.Word{Token: token, P: p, Spam: 20, Ham: 3})
	}
	return must(spam.New(spam.TunedWords, words, spam.Count{Spam: 100, Ham: 100}, 0.9))
}

func tokensOf(v spam.Verdict) (tokens []string) {
	for _, clue := range v.Clues {
		tokens = append(tokens, clue.Token)
	}
	return tokens
}

func TestWhichTokensAreClues(t *testing.T) {
	model := modelOf(map[string]float64{"pills": .99, "lunch": .03, "cheap pills": .9, "cheap": .7, "the": .5, "link:bad.biz": .8})
	for name, c := range map[string]struct {
		msg    email.Message
		struck []spam.Strike
		want   []string
	}{
		"farthest from a half first": {email.Message{Text: "the cheap pills lunch"}, nil, []string{"pills", "lunch", "cheap pills", "cheap", "the"}},
		"once each":                  {email.Message{Subject: "Pills", Text: "pills PILLS"}, nil, []string{"pills"}},
		"new words, not new pairs":   {email.Message{Text: "zebra quilt http://new.org"}, nil, []string{"zebra", "quilt"}},
		"link targets":               {email.Message{Links: []email.Link{{Host: "www.bad.biz"}}}, nil, []string{"link:bad.biz"}},
		"hidden text only accuses":   {email.Message{Hidden: "lunch zebra the pills"}, nil, []string{"pills"}},
		"struck":                     {email.Message{Text: "cheap pills"}, []spam.Strike{{Text: "pills"}}, []string{"cheap pills", "cheap"}},
	} {
		if got := tokensOf(model.Judge(&c.msg, c.struck...)); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

// lookedUp works a clue's probability out again from what the model says of its tokens.
func lookedUp(model *spam.Model, clue spam.Clue) float64 {
	p := func(token string) float64 { return model.Lookup(token)[len(model.Lookup(token))-1].P }
	if clue.Passage == nil {
		return p(clue.Token)
	}
	sum := 0.0
	for _, term := range clue.Passage.Terms {
		sum += spam.LogOdds(p(term.Token))
	}
	odds := 0.25 + 0.75*math.Exp(sum/math.Sqrt(float64(clue.Passage.Length+5)))
	return odds / (1 + odds)
}

func TestAVerdictAddsUp(t *testing.T) {
	for _, name := range spam.Names {
		model := must(spam.Shipped(name))
		for body, want := range map[string]spam.Label{scam: spam.Spam, note: spam.Ham} {
			v := model.Judge(text(body))
			var ps []float64
			for _, clue := range v.Clues {
				if ps = append(ps, clue.P); clue.Running != spam.Combine(ps) || math.Abs(clue.P-lookedUp(model, clue)) > 1e-12 {
					t.Errorf("%s: %+v", name, clue)
				}
			}
			if v.Label != want || name == "graham" && len(ps) != spam.MaxClues || v.P != spam.Combine(ps) {
				t.Errorf("%s, %.20q: %+v", name, body, v)
			}
		}
	}
}

func TestTheNextClueStepsInForAStruckOne(t *testing.T) {
	model := must(spam.Shipped("graham"))
	before := tokensOf(model.Judge(text(scam)))
	after := tokensOf(model.Judge(text(scam), spam.Strike{Text: before[0]}))
	if len(after) != spam.MaxClues || !slices.Equal(after[:spam.MaxClues-1], before[1:]) {
		t.Errorf("%q became %q", before, after)
	}
}

func TestTenThousandWords(t *testing.T) {
	ps, body := map[string]float64{}, new(strings.Builder)
	for i := range 10_000 {
		word := fmt.Sprintf("%c%c%c", 'a'+i%26, 'a'+i/26%26, 'a'+i/676)
		ps[word] = 0.01
		fmt.Fprintln(body, word)
	}
	if v := modelOf(ps).Judge(text(body.String())); v.Label != spam.Ham || !(v.P > 0) || math.IsNaN(v.P) {
		t.Errorf("got %v, %v", v.Label, v.P)
	}
}

func TestNamesAreNotAForeignLanguage(t *testing.T) {
	const body = `Thanks to everyone who signed up for the tournament. Please check your group below and let me know about any changes.
		Oluwaseun Raghunathan, Tadeusz Wojciechowski, Siobhan Featherstonehaugh, Anneliese Vandersloot`
	if v := modern().Judge(text(body)); v.Label != spam.Ham {
		t.Errorf("got %v, %q", v.Label, v.Note)
	}
}

func TestUnsureNamesTheCause(t *testing.T) {
	for body, want := range map[string]string{
		"":      "too little text",
		"ok 42": "too little text",
		russian: "Russian",
		"Καλημέρα Μαρία, σου στέλνω το πρόγραμμα της επόμενης εβδομάδας για να το δεις.":                                           "Greek",
		"田中様、いつもお世話になっております。来週の会議の資料を添付いたしましたので、ご確認をお願いいたします。":                                                                     "Japanese",
		"株式会社山田商事 営業部 御中。平素は格別のご高配を賜り厚く御礼申し上げます。請求書を送付致します。":                                                                       "Japanese",
		"안녕하세요, 다음 주 회의 일정을 알려 드립니다. 확인 부탁드립니다.":                                                                                   "Korean",
		"Sehr geehrte Frau Weber, Ihre Bestellung wurde heute versandt. Die Rechnung finden Sie online in Ihrem Kundenkonto.":      "language",
		"Bonjour Madame, votre commande est en route. Pour toute question, contactez notre service client. Merci de votre visite.": "language",
		"Hola Marta, te escribo para confirmar la cita del martes. Por favor, trae los documentos firmados. Un saludo.":            "language",
		"Beste Jan, we hebben je pakket vandaag bij de buren bezorgd. Met vriendelijke groet, de klantenservice.":                  "language",
		"Gentile cliente, il suo ordine è stato spedito. Per informazioni sul servizio visiti il nostro sito online.":              "language",
		"Olá Pedro, sua fatura digital já está disponível no portal do cliente. O pagamento vence no final do mês.":                "language",
		"xkqj wvvbz pqqlrt zzkf mnbvc qwrtp a b c lkjhg":                                             "garbled",
		"TWFuIGlzIGRpc3Rpbmd1aXNoZWQsIG5vdCBvbmx5IGJ5IGhpcyByZWFzb24s+IGJ1dCBieSB0aGlz/c2luZ3VsYXI=": "too",
	} {
		for _, name := range spam.Names {
			if v := must(spam.Shipped(name)).Judge(text(body)); v.Label != spam.Unsure || !strings.Contains(v.Note, want) {
				t.Errorf("%s, %.20q: %v, %q", name, body, v.Label, v.Note)
			}
		}
	}
	if v := modern().Judge(&email.Message{Subject: scam, Note: "It is encrypted."}); v.Label != spam.Unsure || v.Note != "It is encrypted." {
		t.Errorf("the reader's note: %v, %q", v.Label, v.Note)
	}
}

func TestNonsenseHidesNoSpamAndVouchesForNoHam(t *testing.T) {
	nonsense := strings.Repeat(" xkqj wvvbz pqqlrt", 100)
	if got := modern().Judge(text(scam + nonsense)).Label; got != spam.Spam {
		t.Errorf("a padded scam is %v", got)
	}
	if got := modern().Judge(text(note + nonsense)).Label; got != spam.Unsure {
		t.Errorf("a note lost in nonsense is %v", got)
	}
}

func TestDisguisedWordsAreListedOnce(t *testing.T) {
	v := modern().Judge(&email.Message{Subject: "Your Pаypal", Text: "ver\u200bify it, ver\u200bify it. Привет"})
	if !slices.Equal(v.Disguised, []string{"Pаypal", "ver\u200bify"}) {
		t.Errorf("got %q", v.Disguised)
	}
}

func TestLocate(t *testing.T) {
	msg := &email.Message{Subject: "FREE", Text: "代开发票: fr\u200bee\nmoney, see http://www.bad.biz/x", Hidden: "free"}
	clues := []spam.Clue{{Token: "free"}, {Token: "free money"}, {Token: "发票"}, {Token: "link:bad.biz"}, {Token: "absent"}}
	var got []string
	for _, span := range modern().Locate(msg, clues) {
		got = append(got, fmt.Sprint(span.Clue, map[bool]string{true: msg.Subject, false: msg.Text}[span.InSubject][span.Start:span.End]))
	}
	if diff := cmp.Diff([]string{"0FREE", "2发票", "1fr\u200bee\nmoney", "0fr\u200bee", "3www.bad.biz"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestEveryShippedTokenCanBeLookedUp(t *testing.T) {
	for _, name := range spam.Names {
		model := must(spam.Shipped(name))
		for word := range model.Words() {
			if found := model.Lookup(word.Token); !slices.Contains(found, word) {
				t.Errorf("%s: %+v gives %+v", name, word, found)
			}
		}
	}
}

func FuzzJudge(f *testing.F) {
	for _, seed := range []string{scam, russian, "代开发票 http://a.b.co.uk/x me@x.org 𝐅𝐫𝐞𝐞 é\u200b1,0"} {
		f.Add("Subject", seed)
	}
	f.Fuzz(func(t *testing.T, subject, body string) {
		msg := &email.Message{Subject: subject, Text: body}
		for _, name := range spam.Names {
			model := must(spam.Shipped(name))
			v, located := model.Judge(msg), map[int]bool{}
			for _, span := range model.Locate(msg, v.Clues) {
				located[span.Clue] = true
			}
			for _, clue := range v.Clues {
				checkShares(t, &clue)
			}
			if !(0 <= v.P && v.P <= 1) || len(located) != len(v.Clues) || (v.Label == spam.Unsure) != (v.Note != "") {
				t.Errorf("%s: %+v, with %d clues located", name, v, len(located))
			}
		}
	})
}

func BenchmarkJudge100kB(b *testing.B) {
	for name, sentence := range map[string]string{"English": scam, "Chinese": "您好，本公司有多余的发票可以代开。", "Russian": russian} {
		model, msg := modern(), text(strings.Repeat(sentence, 100_000/len(sentence)))
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				model.Judge(msg)
			}
		})
	}
}
