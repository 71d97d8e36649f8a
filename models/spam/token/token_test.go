package token

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"bayeslab/models/email"
)

func ExampleModern() {
	for t := range Modern(&email.Message{Text: "Win $500 at www.Casino.biz/go"}) {
		fmt.Printf("%s|", t.Text)
	}
	// Output: win|$|win $|000|$ 000|at|000 at|link:casino.biz|
}

func spell(tokenizer Tokenizer, text string, keep func(*Token) bool) string {
	var spellings []string
	for t := range tokenizer(&email.Message{Text: text}) {
		if keep(t) {
			spellings = append(spellings, string(t.Text))
		}
	}
	return strings.Join(spellings, "|")
}

func TestModernWords(t *testing.T) {
	for _, c := range []struct{ text, want, disguised string }{
		{"Don’t 'WAIT', e-mail us!", "don't|wait|e|mail|us|!", ""},
		{"£1,250.75 or 20%. V1agra", "$|0,000.00|or|00|%|v0agra", ""},
		{"ＦＲＥＥ café cafe\u0301 oﬀer １２！", "free|cafe|cafe|offer|00|!", ""},
		{"fr\u200bee mo\u2060ney hy\u00adphen end\u200c \ufeffstart", "free|money|hyphen|end|start", "free|money"},
		{"PаyРаl vιagra 𝐅𝐫𝐞𝐞 ᴄʟᴀɪᴍ сору", "paypal|viagra|free|claim|copy", "paypal|viagra|free|claim|copy"},
		{"Убери сор, Андрей. iPhone", "убери|сор|андрей|iphone", ""},
		{"και Ελλάδα", "και|ελλάδα", ""},
		{"сор", "сор", ""},
		{"می\u200cخواهم", "میخواهم", ""},
		{"加QQ好友", "加|qq|好|友", ""},
		{"see HTTPS://a.Shop.co.uk/x?y=1, then", "see|link:shop.co.uk|then", ""},
		{"http://bank.com@10.1.2.3/login amazon.com.", "link:0.0.0.0|link:amazon.com", ""},
		{"write to jo.b+x@mail.Gmail.com. Ok.Then", "write|to|@gmail.com|ok|then", ""},
		{strings.Repeat("ab", 50) + " c", strings.Repeat("ab", maxWord/2) + "|c", ""},
	} {
		if got := spell(Modern, c.text, func(t *Token) bool { return t.Kind.IsWord() }); got != c.want {
			t.Errorf("%q: got %q, want %q", c.text, got, c.want)
		}
		if got := spell(Modern, c.text, func(t *Token) bool { return t.Disguised }); got != c.disguised {
			t.Errorf("%q: disguised are %q, want %q", c.text, got, c.disguised)
		}
	}
}

func TestModernPairs(t *testing.T) {
	for text, want := range map[string]string{
		"Click\r\n  here, now!": "click here|here now|now !",
		"代开\n发\u200b票，优惠5折":     "代开|开发|发票|优惠|惠 0|0 折",
		"call 555 0100 now":     "call 000|0000 now",
		"at shop.com today":     "",
	} {
		if got := spell(Modern, text, func(t *Token) bool { return t.Kind == Pair || t.Kind == Bridge }); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestASiteUnderASharedEndingYieldsBoth(t *testing.T) {
	// Models and profiles of version 1 hold link:ne.jp for every site under it.
	if got := spell(Modern, "http://www.shop.ne.jp/ http://a.shop.com", func(*Token) bool { return true }); got != "link:shop.ne.jp|link:ne.jp|link:shop.com" {
		t.Errorf("got %q", got)
	}
}

func TestPassages(t *testing.T) {
	six := "one two three four five six"
	for text, want := range map[string][]int{
		six + ". " + six + "\n \n" + six + "\n" + six: {6, 6, 12},
		"Hi. Yes! " + six + "? Bye":                   {10, 1},
		six + "!!! " + six:                            {9, 6},
		six + " v1.2 at shop.com " + six:              {15},
		strings.Repeat("word ", 65):                   {30, 30, 5},
		"明天下午开会。请带上材料，谢谢":                             {6, 7},
	} {
		var got []int
		last := 0
		for tok := range Modern(&email.Message{Text: text}) {
			if tok.Passage != last {
				got, last = append(got, 0), tok.Passage
			}
			if tok.Kind.IsWord() {
				got[len(got)-1]++
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q: passages of %v words, want %v", text, got, want)
		}
	}
	if got := spell(Modern, six+". seven", func(t *Token) bool { return t.Kind == Bridge }); got != "six seven" {
		t.Errorf("the bridge is %q", got)
	}
}

func TestGraham(t *testing.T) {
	got := spell(Graham, "Don't pay $20 for E-Mail: 12345 mp3s, Café.com", func(*Token) bool { return true })
	if want := "don't|pay|$20|for|e-mail|mp3s|café|com"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestKeysNeverChange(t *testing.T) {
	if got := KeyOf("click here"); got != 0x3a538a02e0452712 {
		t.Errorf("got %#x: every saved profile would be lost", got)
	}
}

func TestEveryLookalikeHasATwin(t *testing.T) {
	if a, b := utf8.RuneCountInString(lookalikes), len(imitated); a != b {
		t.Errorf("%d look-alikes for %d letters", a, b)
	}
}

func FuzzTokens(f *testing.F) {
	for _, seed := range []string{"Don’t pay £1,000!", "代开发票 ftp://a.b.co.uk/x me@x.org", "𝐅𝐫𝐞𝐞 Pаy\u200b é\xff", strings.Repeat("ﷺ", 30) + " " + strings.Repeat("Ⱥ", 50)} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		msg := &email.Message{Text: text, Links: []email.Link{{Host: text}}}
		for _, tokenizer := range []Tokenizer{Modern, Graham} {
			for tok := range tokenizer(msg) {
				placed := tok.Place == InLink || 0 <= tok.Start && tok.Start < tok.End && tok.End <= len(text)
				storable := 0 < len(tok.Text) && len(tok.Text) < 256 && slices.Min(tok.Text) >= ' '
				if !placed || !storable || tok.Key != KeyOf(tok.Text) {
					t.Fatalf("%q: %+v", tok.Text, tok)
				}
			}
			for range tokenizer(msg) {
				break // the loop panics if the tokenizer goes on
			}
		}
	})
}

func TestGrahamWithChinese(t *testing.T) {
	got := spell(GrahamWithChinese, "Free验证码 送，代开发票e-mail", func(*Token) bool { return true })
	if want := "free|验证码|送|代|开|代开|发|开发|票|发票|e-mail"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
