package spam_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"bayeslab/models/email"
	"bayeslab/models/spam"
	"bayeslab/models/spam/token"
)

// lesson is the experience of one message, among so many others that share nothing with it.
type lesson struct {
	msg        *email.Message
	as, others spam.Count
}

func (l lesson) Count(key spam.Key) spam.Count {
	if slices.Contains(spam.Keys(nil, l.msg), key) {
		return l.as
	}
	return spam.Count{}
}

func (l lesson) Precedent(msg *email.Message) spam.Precedent {
	if msg.Text != l.msg.Text {
		return spam.Precedent{}
	}
	return spam.Precedent{Label: map[bool]spam.Label{false: spam.Ham, true: spam.Spam}[l.as.Spam > 0], IsSame: true}
}

func (l lesson) Messages() spam.Count {
	return spam.Count{Spam: l.as.Spam + l.others.Spam, Ham: l.as.Ham + l.others.Ham}
}

var lessonOf = map[spam.Label]spam.Count{spam.Spam: {Spam: 1}, spam.Ham: {Ham: 1}}

func TestOneLessonDecidesItsMessage(t *testing.T) {
	for _, name := range spam.Names {
		for _, body := range []string{scam, note, russian, "hi", "周末一起去爬山吧"} {
			for want, as := range lessonOf {
				for _, others := range []spam.Count{{}, {Ham: 50_000}, {Spam: 9000, Ham: 9000}} {
					v := must(spam.Shipped(name)).Taught(lesson{text(body), as, others}).Judge(text(body))
					if v.Label != want || !slices.ContainsFunc(v.Clues, func(c spam.Clue) bool { return c.Taught }) {
						t.Errorf("%s, %.20q taught as %v among %v: %v, %+v", name, body, want, others, v.Label, v.Clues)
					}
				}
			}
		}
	}
}

func TestALessonCarriesToLikeMessagesOnly(t *testing.T) {
	taught := modern().Taught(lesson{msg: text(russian), as: lessonOf[spam.Spam]})
	if got := taught.Judge(text(strings.Replace(russian, "Анна", "Олег", 1))).Label; got != spam.Spam {
		t.Errorf("the same message to someone else is %v", got)
	}
	if diff := cmp.Diff(modern().Judge(text(note)), taught.Judge(text(note))); diff != "" {
		t.Error(diff)
	}
	if word := taught.Lookup("договор")[0]; !word.Taught || word.P < 0.5 || modern().Lookup("договор")[0].Known {
		t.Errorf("got %+v", word)
	}
}

func TestALessonMovesRareWordsMost(t *testing.T) {
	taught := modern().Taught(lesson{msg: text("the barrister"), as: lessonOf[spam.Ham]})
	moved := func(word string) float64 {
		return spam.LogOdds(modern().Lookup(word)[0].P) - spam.LogOdds(taught.Lookup(word)[0].P)
	}
	if common, rare := moved("the"), moved("barrister"); common > 0.05 || rare < 1 {
		t.Errorf("a common word moved by %v and a rare one by %v", common, rare)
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
