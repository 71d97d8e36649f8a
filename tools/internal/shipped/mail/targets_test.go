package mail

import (
	"bytes"
	"testing"

	"bayeslab/models/score"
	"bayeslab/models/spam"
	"bayeslab/tools/internal/corpus"
	"bayeslab/tools/internal/mailtrain"
)

func TestShippedGraham(t *testing.T) {
	training, test := assassin()
	model := must(spam.Shipped("graham"))
	if !bytes.Equal(must(mailtrain.Train("graham", examplesOf(training), nil)).Encode(), model.Encode()) {
		t.Error("graham.blob is not what training gives: run make models")
	}
	s := scoreOf(model, test)
	t.Log(s)
	if s.OnHam.Total() != 830 || s.OnSpam.Total() != 380 {
		t.Errorf("the test split has %d ham and %d spam", s.OnHam.Total(), s.OnSpam.Total())
	}
	atMost(t, "flagged", s.Flagged(), 2)
	atMost(t, "percent wrong", s.PercentWrong(), 9)
}

// published holds the shipped model to the table in docs/figures.md.
var published = map[string]struct{ flagged, missed int }{
	"recent raw":          {2, 6},
	"recent pasted":       {2, 9},
	"mixed":               {4, 5},
	"ccert":               {2, 37},
	"SpamAssassin raw":    {2, 30},
	"SpamAssassin pasted": {2, 32},
}

func checkPublished(t *testing.T, set string, mails []corpus.Mail) score.Mail {
	t.Helper()
	s := scoreOf(must(spam.Shipped("modern")), mails)
	t.Log(set, s)
	atMost(t, "flagged", s.Flagged(), published[set].flagged)
	atMost(t, "missed", s.Missed(), published[set].missed)
	atMost(t, "unsure", s.Unsure(), len(mails)/10)
	return s
}

func TestShippedModernOnSpamAssassin(t *testing.T) {
	_, test := assassin()
	checkPublished(t, "SpamAssassin raw", test)
	checkPublished(t, "SpamAssassin pasted", pasted(test))
}

// A machine may lack a dictionary, so this one is made up: a quarter of it is real words.
func TestPaddingFreesLittleSpam(t *testing.T) {
	_, test := assassin()
	var words []string
	for word := range must(spam.Shipped("graham")).Words() {
		words = append(words, word.Token, word.Token+"ish", "un"+word.Token+"ly", word.Token+"oid")
	}
	atMost(t, "percent freed", percentFreed(must(spam.Shipped("modern")), test, withWords(words)), 10)
}
