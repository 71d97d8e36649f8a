//go:build data

package mail

import (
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

func TestTeachingHalfOfTodaysMail(t *testing.T) {
	mixed := must(corpus.Mixed(dataDir))
	for name, mails := range map[string][]corpus.Mail{"mixed": mixed, "mixed, signed": sharedTexts[3].addTo(mixed), "recent": data().RecentTest} {
		before, after := errorsOnHalves(assassinModel(), mails)
		t.Logf("%s, a model of SpamAssassin alone: %d errors untaught", name, before)
		atMost(t, "each half taught the other", after, before/3)

		before, after = errorsOnHalves(must(spam.Shipped("modern")), mails)
		atMost(t, name+", the shipped model, against its errors untaught", after, before)
	}
}

func TestSharedTextOnTodaysMail(t *testing.T) {
	models := map[string]*spam.Model{"modern": must(spam.Shipped("modern")), "graham": must(spam.Shipped("graham")), "version 1": releasedModel()}
	mails := shuffled(must(corpus.Mixed(dataDir)), 1)
	t.Run("whole", func(t *testing.T) { checkSharedText(t, models, mails) })
	t.Run("shortened", func(t *testing.T) { checkSharedText(t, models, shortened(mails)) })
}

func TestCorrectionsCarryToCopiesOfTodaysMail(t *testing.T) {
	mails := slices.Concat(must(corpus.Mixed(dataDir)), data().RecentTest)
	for _, name := range spam.Names {
		t.Run(name, func(t *testing.T) { checkCopies(t, must(spam.Shipped(name)), mails) })
	}
}
