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

// weights says how many times a source's messages count, where that is not once.
// The small sources are the ones that look like today's mail.
var weights = map[string]spam.Count{
	"written": {Ham: 12, Spam: 9}, "scambait": {Spam: 5}, "campaigns": {Ham: 3},
	"sendwithus": {Ham: 4}, "shopify": {Ham: 4}, "opencollective": {Ham: 4}, "warehouse": {Ham: 4},
	"spamassassin": {Ham: 4, Spam: 4}, "ccert": {Ham: 4, Spam: 3},
}

func trainModern(mails []corpus.Mail, progress mailtrain.Progress) (*spam.Model, error) {
	examples := examplesOf(mails)
	for i, mail := range mails {
		if examples[i].Weight = int(weights[mail.Source].Ham); mail.Spam {
			examples[i].Weight = int(weights[mail.Source].Spam)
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
