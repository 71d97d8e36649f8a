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

func TestTeachingHalfOfTodaysMail(t *testing.T) {
	mails := shuffled(must(corpus.Mixed(dataDir)), 1)
	halves := slices.Collect(slices.Chunk(mails, (len(mails)+1)/2))
	before, after := 0, 0
	for i, half := range halves {
		before += scoreOf(assassinModel(), half).errors()
		after += scoreOf(taught(assassinModel(), halves[1-i]...), half).errors()
	}
	t.Log("errors on both halves, untaught:", before)
	atMost(t, "each taught the other", after, before/3)
}
