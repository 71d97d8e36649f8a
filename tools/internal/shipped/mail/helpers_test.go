package mail

import (
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"unicode"

	"bayeslab/models/email"
	"bayeslab/models/score"
	"bayeslab/models/spam"
	"bayeslab/tools/internal/corpus"
	"bayeslab/tools/internal/fetch"
	"bayeslab/tools/internal/mailtrain"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var assassinDir = sync.OnceValue(func() string { return must(fetch.SpamAssassin()) })

// assassin returns SpamAssassin's training and test splits.
var assassin = sync.OnceValues(func() ([]corpus.Mail, []corpus.Mail) {
	training, test, err := corpus.SpamAssassin(assassinDir())
	return must(training, err), test
})

// assassinModel is "modern" as it would be had it seen only the mail of 2002.
var assassinModel = sync.OnceValue(func() *spam.Model {
	training, _ := assassin()
	return must(mailtrain.Train("modern", examplesOf(training), nil))
})

const checkout = "../../../.."

var written = sync.OnceValue(func() []corpus.Mail { return must(corpus.Written(checkout)) })

func scoreOf(model *spam.Model, mails []corpus.Mail) (s score.Mail) {
	for _, mail := range mails {
		s.Add(mail.Spam, model.Judge(mail.Message).Label)
	}
	return s
}

// atMost logs a figure beside its target, and fails the test if it is over.
func atMost[N int | float64](t *testing.T, what string, got, limit N) {
	t.Helper()
	report := t.Logf
	if got > limit {
		report = t.Errorf
	}
	report("%s: %.4g (at most %.4g)", what, float64(got), float64(limit))
}

func where(mails []corpus.Mail, keep func(corpus.Mail) bool) []corpus.Mail {
	return slices.DeleteFunc(slices.Clone(mails), func(m corpus.Mail) bool { return !keep(m) })
}

func isChinese(m corpus.Mail) bool {
	han := 0
	for _, r := range m.Message.Text {
		if unicode.Is(unicode.Han, r) {
			han++
		}
	}
	return han > 5
}

func shuffled(mails []corpus.Mail, seed uint64) []corpus.Mail {
	mails = slices.Clone(mails)
	rand.New(rand.NewPCG(seed, 0)).Shuffle(len(mails), func(i, j int) { mails[i], mails[j] = mails[j], mails[i] })
	return mails
}

// pasted returns the mails as they are when only the body is copied from a mail client.
func pasted(mails []corpus.Mail) []corpus.Mail {
	mails = slices.Clone(mails)
	for i := range mails {
		msg, err := email.Paste(mails[i].Message.Text, "")
		if err != nil {
			msg = &email.Message{Note: err.Error()}
		}
		mails[i].Message = msg
	}
	return mails
}

// percentFreed edits the text of each spam that model catches, and returns the
// share that then gets through. A list's footer is taken off first, since it would come last.
func percentFreed(model *spam.Model, mails []corpus.Mail, edit func(text string) string) float64 {
	var after score.Mail
	for _, mail := range mails {
		if mail.Spam && model.Judge(mail.Message).Label == spam.Spam {
			mail.Message = mail.Message.Own()
			edited := retext(mail, edit(mail.Message.Text)).Message
			edited.Hidden = mail.Message.Hidden
			after.Add(true, model.Judge(edited).Label)
		}
	}
	return after.PercentWrong()
}

// withWords adds 200 random words.
func withWords(words []string) func(text string) string {
	rng := rand.New(rand.NewPCG(1, 1))
	return func(text string) string {
		padding := make([]string, 200)
		for i := range padding {
			padding[i] = words[rng.IntN(len(words))]
		}
		return text + "\n" + strings.Join(padding, " ")
	}
}
