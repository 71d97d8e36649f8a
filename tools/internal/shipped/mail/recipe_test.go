package mail

import (
	"bytes"
	"slices"
	"testing"

	"bayeslab/models/email"
	"bayeslab/models/spam"
	"bayeslab/tools/internal/corpus"
	"bayeslab/tools/internal/mailtrain"
)

func TestAFewDozenMessagesMakeAFairModel(t *testing.T) {
	training, _ := assassin()
	training = shuffled(training, 1)
	for name, limit := range map[string]float64{"modern": 15, "graham": 25} {
		s := scoreOf(must(mailtrain.Train(name, examplesOf(training[:60]), nil)), training[60:1060])
		t.Log(name, s)
		atMost(t, name+", percent wrong", s.PercentWrong(), limit)
		atMost(t, name+", unsure", s.Unsure(), 150)
	}
}

func TestTrainingIsRepeatable(t *testing.T) {
	examples := examplesOf(shuffled(written(), 1)[:300])
	for _, name := range spam.Names {
		if !bytes.Equal(must(mailtrain.Train(name, examples, nil)).Encode(), must(mailtrain.Train(name, examples, nil)).Encode()) {
			t.Errorf("two runs of %s differ", name)
		}
	}
}

func TestPortableKeepsOutWhatNamesACorpus(t *testing.T) {
	mails := []corpus.Mail{
		{Source: "enron", Message: &email.Message{Text: "pipeline meeting at Enron in October"}},
		{Source: "spamassassin", Message: &email.Message{Text: "kernel meeting http://list.org http://news.com"}},
		{Source: "enron", Message: &email.Message{Text: "pills from enron http://news.com"}, Spam: true},
	}
	var got []string
	for word := range must(trainModern(mails, nil)).Words() {
		got = append(got, word.Token)
	}
	if want := []string{"from", "kernel", "kernel meeting", "link:news.com", "meeting", "pills", "pills from"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
