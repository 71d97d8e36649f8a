//go:build data

package mail

import (
	"path/filepath"
	"testing"

	"bayeslab/models/caution"
	"bayeslab/models/email/mailbox"
	"bayeslab/models/folder/disk"
	"bayeslab/models/spam"
	"bayeslab/tools/internal/corpus"
)

func TestGoodMailSeldomAlarms(t *testing.T) {
	var campaigns []corpus.Mail
	for item := range mailbox.New(disk.Files(filepath.Join(dataDir, "campaigns"))).Labelled(spam.Unsure) {
		campaigns = append(campaigns, corpus.Mail{Message: must(item.Read()), Spam: item.Label == spam.Spam})
	}
	model := must(spam.Shipped("modern"))
	for name, set := range map[string]struct {
		mails   []corpus.Mail
		percent int
	}{
		"recent":    {data().RecentTest, 2},
		"mixed":     {must(corpus.Mixed(dataDir)), 4},
		"campaigns": {campaigns, 4},
	} {
		var headlines [caution.NothingFound + 1]int
		ham, warned := ofKind(set.mails, false), 0
		for _, mail := range ham {
			verdict := model.Judge(mail.Message)
			answer := caution.Assess(mail.Message, &verdict)
			headlines[answer.Headline]++
			warned += min(len(answer.Warnings), 1)
		}
		t.Logf("%s: of %d, %d get Spam, %d Be careful and %d a warning", name, len(ham), headlines[caution.Spam], headlines[caution.Careful], warned)
		if alarms := headlines[caution.Spam] + headlines[caution.Careful]; len(ham) == 0 || 100*alarms > set.percent*len(ham) {
			t.Errorf("%s: %d of %d is over %d%%", name, alarms, len(ham), set.percent)
		}
	}
}
