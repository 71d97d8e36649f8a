package mail

import (
	"bytes"
	"testing"

	"bayeslab/models/spam"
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

// These are the figures in docs/figures.md. They fall just short of the targets,
// which TestShippedModernOnSpamAssassin checks in `make test-data`.
func TestShippedModernIsAsGoodAsPublished(t *testing.T) {
	_, test := assassin()
	model := must(spam.Shipped("modern"))
	raw, paste := scoreOf(model, test), scoreOf(model, pasted(test))
	atMost(t, "raw, flagged", raw.Flagged(), 5)
	atMost(t, "raw, missed", raw.Missed(), 20)
	atMost(t, "pasted, flagged", paste.Flagged(), 4)
	atMost(t, "pasted, missed", paste.Missed(), 23)
}

// A machine may lack a dictionary, so this one is made up: a quarter of it is real words.
func TestPaddingFreesLittleSpam(t *testing.T) {
	_, test := assassin()
	var words []string
	for word := range must(spam.Shipped("graham")).Words() {
		words = append(words, word.Token, word.Token+"ish", "un"+word.Token+"ly", word.Token+"oid")
	}
	atMost(t, "percent freed", percentFreedByPadding(must(spam.Shipped("modern")), test, words), 10)
}
