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
var weights = map[string]float64{
	"written": 10, "newsletters": 8, "list spam": 8, "archives": 8, "templates": 5, "scambait": 5, "carriers": 4,
	"spamassassin": 3, "ccert": 3, "campaigns": 3, "list talk": 2, "enron": 1,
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
		examples[i].Weight = weights[groupOf(mail)]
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
