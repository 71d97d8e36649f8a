//go:build data

package mail

import (
	"maps"
	"os"
	"slices"
	"sync"
	"testing"

	"bayeslab/models/score"
	"bayeslab/tools/internal/corpus"
)

var (
	dataDir = os.Getenv("BAYESLAB_DATA")
	data    = sync.OnceValue(func() *corpus.Data { return must(corpus.Load(folders())) })
)

func folders() corpus.Folders {
	return corpus.Folders{Checkout: checkout, Data: dataDir, SpamAssassin: assassinDir()}
}

const folds = 4

// foldOf deals the training mail into folds. A source of today's mail is held out
// whole, which is the nearest thing here to somebody else's inbox; written messages
// go in runs, because neighbours share a topic.
func foldOf(i int, mail corpus.Mail) int {
	whole := map[string]int{"sendwithus": 0, "opencollective": 1, "scambait": 1, "shopify": 2, "campaigns": 2, "warehouse": 3}
	if fold, found := whole[mail.Source]; found {
		return fold
	}
	if mail.Source == "written" {
		return i / 20 % folds
	}
	return i % folds
}

// TestValidation uses no test set, so it is the one to run when changing the method.
func TestValidation(t *testing.T) {
	scores := map[string]score.Mail{}
	for fold := range folds {
		var training, held []corpus.Mail
		for i, mail := range data().Training {
			if foldOf(i, mail) == fold {
				held = append(held, mail)
			} else {
				training = append(training, mail)
			}
		}
		model := must(trainModern(training, nil))
		for _, mail := range held {
			name, label := mail.Source, model.Judge(mail.Message).Label
			if name == "written" && isChinese(mail) {
				name += ", Chinese"
			}
			for _, name := range []string{name, "all"} {
				s := scores[name]
				s.Add(mail.Spam, label)
				scores[name] = s
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(scores)) {
		t.Logf("%-17s %v", name, scores[name])
	}
	atMost(t, "percent wrong", scores["all"].PercentWrong(), 6)
}
