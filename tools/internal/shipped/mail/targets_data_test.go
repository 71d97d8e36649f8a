//go:build data

package mail

import (
	"bytes"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"bayeslab/models/spam"
	"bayeslab/tools/internal/corpus"
)

func testSets() map[string][]corpus.Mail {
	return map[string][]corpus.Mail{
		"recent raw":          data().RecentTest,
		"recent pasted":       pasted(data().RecentTest),
		"SpamAssassin raw":    data().SpamAssassinTest,
		"SpamAssassin pasted": pasted(data().SpamAssassinTest),
		"ccert":               data().CCERTTest,
		"mixed":               must(corpus.Mixed(dataDir)),
	}
}

func TestBlobsAreWhatTrainingGives(t *testing.T) {
	for path, want := range must(Blobs(folders(), nil)) {
		if !bytes.Equal(must(os.ReadFile(checkout+"/"+path)), want) {
			t.Errorf("%s is out of date: run make models", path)
		}
	}
}

func TestEveryTestSet(t *testing.T) {
	model, peer := must(spam.Shipped("modern")), trainBogofilter(t, data().Training)
	for name, mails := range testSets() {
		t.Run(name, func(t *testing.T) {
			ours := checkPublished(t, name, mails)
			byDefault, atBest := peer.scores(t, mails)
			t.Log("modern, on those like none in training and no earlier one:", scoreOf(model, corpus.Distinct(mails, data().Training)))
			t.Log("graham:", scoreOf(must(spam.Shipped("graham")), mails))
			t.Log("bogofilter, defaults:", byDefault)
			t.Log("bogofilter, best cut-off:", atBest)
			atMost(t, "errors", ours.Errors(), byDefault.Errors()/2)
			atMost(t, "percent freed by a dictionary", percentFreed(model, mails, withWords(dictionary(t))), 10)
		})
	}
}

// In recent's test split only spam has a list's footer, which gives it away to a filter that reads footers.
func TestBogofilterOnRecentWithoutFooters(t *testing.T) {
	own := func(mails []corpus.Mail) []corpus.Mail {
		mails = slices.Clone(mails)
		for i := range mails {
			mails[i].Message = mails[i].Message.Own()
		}
		return mails
	}
	byDefault, atBest := trainBogofilter(t, own(data().Training)).scores(t, own(data().RecentTest))
	t.Log("bogofilter, defaults:", byDefault)
	t.Log("bogofilter, best cut-off:", atBest)
	atMost(t, "modern's errors", scoreOf(must(spam.Shipped("modern")), data().RecentTest).Errors(), byDefault.Errors()/2)
}

// everyTestMessage holds each once, in its raw form.
func everyTestMessage() []corpus.Mail {
	return slices.Concat(data().RecentTest, must(corpus.Mixed(dataDir)), data().CCERTTest, data().SpamAssassinTest)
}

// The limits are the targets, or the figures in docs/figures.md where those are higher.
func TestAddedTextFreesLittleSpam(t *testing.T) {
	model := must(spam.Shipped("modern"))
	for name, set := range map[string]struct {
		mails   []corpus.Mail
		padding float64
		longer  map[string]float64 // texts that say more than a banner, greeting or disclaimer does
	}{
		"today's": {slices.Concat(data().RecentTest, must(corpus.Mixed(dataDir))), 10, map[string]float64{"web form": 8.9, "Chinese signature": 4.8}},
		"all":     {everyTestMessage(), 11.8, map[string]float64{"signature": 3.6, "web form": 11.4, "Chinese signature": 5.7}},
	} {
		t.Run(name, func(t *testing.T) {
			for _, shared := range sharedTexts {
				freed := percentFreed(model, set.mails, func(text string) string { return shared.above + text + shared.below })
				atMost(t, "percent freed by a "+shared.name, freed, max(2, set.longer[shared.name]))
			}
			atMost(t, "percent freed by 150 words of ham", percentFreed(model, set.mails, withHam(set.mails)), set.padding)
		})
	}
}

// withHam adds a run of 150 words from the ham among mails.
func withHam(mails []corpus.Mail) func(text string) string {
	const length = 150
	var texts [][]string
	for _, mail := range mails {
		if words := wordsOf(mail.Message.Text); !mail.Spam && !isChinese(mail) && len(words) >= length {
			texts = append(texts, words)
		}
	}
	rng := rand.New(rand.NewPCG(1, 1))
	return func(text string) string {
		words := texts[rng.IntN(len(texts))]
		return text + "\n\n" + strings.Join(words[rng.IntN(len(words)-length+1):][:length], "")
	}
}

func TestConfidentVerdictsAreSeldomWrong(t *testing.T) {
	var confident, wrong int
	for _, mail := range everyTestMessage() {
		if v := must(spam.Shipped("modern")).Judge(mail.Message); v.Label != spam.Unsure && max(v.P, 1-v.P) > 0.99 {
			confident++
			if (v.Label == spam.Spam) != mail.Spam {
				wrong++
			}
		}
	}
	t.Logf("%d of %d messages are scored beyond 99%%, and %d of those are wrong", confident, len(everyTestMessage()), wrong)
	if 500*wrong >= confident {
		t.Error("that is not under 1 in 500")
	}
}

func dictionary(t *testing.T) []string {
	words, err := os.ReadFile("/usr/share/dict/words")
	if err != nil {
		t.Fatal(err, "(install Debian's wamerican)")
	}
	return strings.Fields(string(words))
}
