//go:build data

package mail

import (
	"hash/crc32"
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

// heldWhole gives the fold of each source of today's mail. Holding one out whole
// is the nearest thing here to somebody else's inbox.
var heldWhole = map[string]int{
	"sendwithus": 0, "scale": 0, "policyengine": 0, "prestashop": 0, "linux-erofs": 0,
	"campaigns": 1, "shopify": 1, "vaultwarden": 1, "carriers": 1, "linux-nvdimm": 1,
	"scambait": 2, "phillybike": 2, "opencollective": 2, "blinux-list": 2,
	"warehouse": 3, "phpbb": 3, "bitwarden": 3, "driverdev-devel": 3,
}

// foldOf deals the training mail into folds. Newsletters go by sender, and written
// messages in runs, because neighbours share a topic.
func foldOf(i int, mail corpus.Mail) int {
	if fold, found := heldWhole[mail.Source]; found {
		return fold
	}
	switch mail.Source {
	case "newsletters":
		return int(crc32.ChecksumIEEE([]byte(mail.Sender)) % folds)
	case "written":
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
			name, label := groupOf(mail), model.Judge(mail.Message).Label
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
