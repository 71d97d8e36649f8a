// Package mail is the recipe for the mail models that Bayeslab ships: which
// sources they learn from, how much each counts, and which tokens are kept out.
package mail

import (
	"bayeslab/models/spam"
	"bayeslab/tools/internal/corpus"
	"bayeslab/tools/internal/mailtrain"
)

// Blobs trains the shipped models, and returns each by its path in the repository.
func Blobs(folders corpus.Folders, progress mailtrain.Progress) (map[string][]byte, error) {
	assassin, _, err := corpus.SpamAssassin(folders.SpamAssassin)
	if err != nil {
		return nil, err
	}
	graham, err := mailtrain.Train("graham", examplesOf(assassin), progress)
	if err != nil {
		return nil, err
	}
	data, err := corpus.Load(folders)
	if err != nil {
		return nil, err
	}
	modern, err := trainModern(data.Training, progress)
	if err != nil {
		return nil, err
	}
	return map[string][]byte{"models/spam/graham.blob": graham.Encode(), "models/spam/modern.blob": modern.Encode()}, nil
}

// weights says how many times each source's messages count.
// The small sources are the ones that look like today's mail.
var weights = map[string]struct{ ham, spam float64 }{
	"written": {10, 13}, "list spam": {spam: 10}, "scambait": {spam: 5},
	"newsletters": {ham: 8}, "archives": {ham: 8}, "templates": {ham: 5}, "carriers": {ham: 4}, "campaigns": {ham: 3}, "list talk": {ham: 2},
	"ccert": {8, 5.5}, "spamassassin": {4, 4}, "enron": {1, 1},
}

// groupOf returns the name under which mail's source stands in weights.
func groupOf(mail corpus.Mail) string {
	switch mail.Source {
	case "driverdev-devel", "linux-nvdimm", "linux-erofs", "blinux-list":
		if mail.Spam {
			return "list spam"
		}
		return "list talk"
	case "scale", "policyengine", "phillybike":
		return "archives"
	case "sendwithus", "opencollective", "shopify", "warehouse", "prestashop", "bitwarden", "vaultwarden", "phpbb":
		return "templates"
	}
	return mail.Source
}

func trainModern(mails []corpus.Mail, progress mailtrain.Progress) (*spam.Model, error) {
	examples := examplesOf(mails)
	for i, mail := range mails {
		weight := weights[groupOf(mail)]
		if examples[i].Weight = weight.ham; mail.Spam {
			examples[i].Weight = weight.spam
		}
	}
	return mailtrain.Trainer{Allow: portable(mails), Progress: progress}.Train("modern", examples)
}

func examplesOf(mails []corpus.Mail) []mailtrain.Example {
	examples := make([]mailtrain.Example, len(mails))
	for i, mail := range mails {
		examples[i] = mailtrain.Example{Message: mail.Message, Spam: mail.Spam}
	}
	return examples
}
