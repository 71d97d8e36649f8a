//go:build data

package mail

import (
	"fmt"
	"slices"
	"testing"

	"bayeslab/models/spam"
	"bayeslab/tools/internal/corpus"
)

func TestTeachingOnEveryTestSet(t *testing.T) {
	model := must(spam.Shipped("modern"))
	for name, mails := range testSets() {
		t.Run(name, func(t *testing.T) {
			checkCorrections(t, model, mails, nil)
			checkTwentyLessons(t, model, mails)
		})
	}
}

// errorsOnHalves returns model's errors on mails, untaught and with each half taught to judge the other.
func errorsOnHalves(model *spam.Model, mails []corpus.Mail) (before, after int) {
	halves := slices.Collect(slices.Chunk(shuffled(mails, 1), (len(mails)+1)/2))
	for i, half := range halves {
		before += scoreOf(model, half).Errors()
		after += scoreOf(asMailbox(halves[1-i]...).Mail(model), half).Errors()
	}
	return before, after
}

// The limits here and below are the figures in docs/figures.md.
func TestTeachingHalfOfTodaysMail(t *testing.T) {
	mixed := must(corpus.Mixed(dataDir))
	for name, set := range map[string]struct {
		mails             []corpus.Mail
		assassin, shipped int
	}{
		"mixed":         {mixed, 15, 7},
		"mixed, signed": {sharedTexts[3].addTo(mixed), 15, 9},
		"recent":        {data().RecentTest, 22, 9},
	} {
		before, after := errorsOnHalves(assassinModel(), set.mails)
		atMost(t, fmt.Sprintf("%s, a model of SpamAssassin alone, from %d", name, before), after, min(set.assassin, before/3))
		before, after = errorsOnHalves(must(spam.Shipped("modern")), set.mails)
		atMost(t, fmt.Sprintf("%s, the shipped model, from %d", name, before), after, set.shipped)
	}
}

func TestSharedTextOnTodaysMail(t *testing.T) {
	models := map[string]*spam.Model{"modern": must(spam.Shipped("modern")), "graham": must(spam.Shipped("graham")), "version 1": releasedModel()}
	mails := shuffled(must(corpus.Mixed(dataDir)), 1)
	t.Run("whole", func(t *testing.T) { checkSharedText(t, models, mails, 0.51) })
	t.Run("shortened", func(t *testing.T) { checkSharedText(t, models, shortened(mails), 0.51) })
}

func TestCorrectionsCarryToCopiesOfTodaysMail(t *testing.T) {
	mails := slices.Concat(must(corpus.Mixed(dataDir)), data().RecentTest)
	for name, limit := range map[string]float64{"modern": 3.3, "graham": 2.2} {
		t.Run(name, func(t *testing.T) { checkCopies(t, must(spam.Shipped(name)), mails, limit) })
	}
}
