//go:build data

package mail

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"bayeslab/models/spam"
	"bayeslab/tools/internal/corpus"
)

func testSets() map[string][]corpus.Mail {
	return map[string][]corpus.Mail{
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

func TestShippedModernOnSpamAssassin(t *testing.T) {
	_, test := assassin()
	for name, mails := range map[string][]corpus.Mail{"raw": test, "pasted": pasted(test)} {
		s := scoreOf(must(spam.Shipped("modern")), mails)
		t.Log(name, s)
		atMost(t, name+", flagged", s.Flagged(), 4)
		atMost(t, name+", missed", s.Missed(), 20)
		atMost(t, name+", unsure", s.Unsure(), len(mails)/10)
	}
}

func TestShippedModernOnCCERT(t *testing.T) {
	s := scoreOf(must(spam.Shipped("modern")), data().CCERTTest)
	t.Log(s)
	atMost(t, "percent flagged", 100*float64(s.Flagged())/float64(s.OnHam.Total()), 0.3)
	atMost(t, "percent missed", 100*float64(s.Missed())/float64(s.OnSpam.Total()), 10)
}

func TestShippedModernOnTodaysMail(t *testing.T) {
	model, mails := must(spam.Shipped("modern")), must(corpus.Mixed(dataDir))
	english := scoreOf(model, where(mails, func(m corpus.Mail) bool { return m.Spam || !isChinese(m) }))
	chinese := scoreOf(model, where(mails, func(m corpus.Mail) bool { return !m.Spam && isChinese(m) }))
	t.Log("English:", english)
	t.Log("Chinese:", chinese)
	t.Log("graham:", scoreOf(must(spam.Shipped("graham")), mails))
	atMost(t, "English flagged", english.Flagged(), 4)
	atMost(t, "Chinese flagged", chinese.Flagged(), 3)
	atMost(t, "missed", english.Missed(), 7)
}

func TestEveryTestSet(t *testing.T) {
	model, peer := must(spam.Shipped("modern")), trainBogofilter(t, data().Training)
	for name, mails := range testSets() {
		t.Run(name, func(t *testing.T) {
			ours := scoreOf(model, mails)
			byDefault, atBest := peer.scores(t, mails)
			t.Log("modern:", ours)
			t.Log("modern, on those like none in training and no earlier one:", scoreOf(model, corpus.Distinct(mails, data().Training)))
			t.Log("bogofilter, defaults:", byDefault)
			t.Log("bogofilter, best cut-off:", atBest)
			atMost(t, "errors", ours.Errors(), byDefault.Errors()/2)
			atMost(t, "unsure", ours.Unsure(), len(mails)/10)
			atMost(t, "percent freed by padding", percentFreedByPadding(model, mails, dictionary(t)), 10)
		})
	}
}

func dictionary(t *testing.T) []string {
	words, err := os.ReadFile("/usr/share/dict/words")
	if err != nil {
		t.Fatal(err, "(install Debian's wamerican)")
	}
	return strings.Fields(string(words))
}
