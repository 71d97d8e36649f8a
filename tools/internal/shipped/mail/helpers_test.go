package mail

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"unicode"

	"bayeslab/models/email"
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

// score counts a filter's answers. Unsure counts as not flagged.
type score struct{ ham, spam, flagged, missed, unsure int }

func (s *score) add(isSpam bool, label spam.Label) {
	tick := func(count *int, when bool) {
		if when {
			*count++
		}
	}
	tick(&s.ham, !isSpam)
	tick(&s.spam, isSpam)
	tick(&s.flagged, !isSpam && label == spam.Spam)
	tick(&s.missed, isSpam && label != spam.Spam)
	tick(&s.unsure, label == spam.Unsure)
}

func (s score) errors() int { return s.flagged + s.missed }

func (s score) percentWrong() float64 { return 100 * float64(s.errors()) / float64(s.ham+s.spam) }

func (s score) String() string {
	return fmt.Sprintf("flagged %d of %d, missed %d of %d, unsure of %d", s.flagged, s.ham, s.missed, s.spam, s.unsure)
}

func scoreOf(model *spam.Model, mails []corpus.Mail) (s score) {
	for _, mail := range mails {
		s.add(mail.Spam, model.Judge(mail.Message).Label)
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

// percentFreedByPadding adds 200 random words to each spam that model catches,
// and returns the share that then gets through.
func percentFreedByPadding(model *spam.Model, mails []corpus.Mail, words []string) float64 {
	random := rand.New(rand.NewPCG(1, 1))
	var after score
	for _, mail := range mails {
		if !mail.Spam || model.Judge(mail.Message).Label != spam.Spam {
			continue
		}
		padded, padding := *mail.Message, make([]string, 200)
		for i := range padding {
			padding[i] = words[random.IntN(len(words))]
		}
		padded.Text += "\n" + strings.Join(padding, " ")
		after.add(true, model.Judge(&padded).Label)
	}
	return after.percentWrong()
}
