package mailtrain

import (
	"bayeslab/models/spam"
	"bayeslab/tools/internal/corpus"
)

// Shipped builds the models that Bayeslab ships, and returns each blob by its
// path in the repository. The folders are those of corpus.Load.
func Shipped(dataDir, spamAssassinDir string, progress Progress) (map[string][]byte, error) {
	assassin, _, err := corpus.SpamAssassin(spamAssassinDir)
	if err != nil {
		return nil, err
	}
	graham, err := Train("graham", examplesOf(assassin), progress)
	if err != nil {
		return nil, err
	}
	data, err := corpus.Load(dataDir, spamAssassinDir)
	if err != nil {
		return nil, err
	}
	modern, err := train("modern", examplesOf(data.Training), portable, progress)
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

func (e Example) weight() int {
	if e.Spam {
		return max(1, int(weights[e.source].Spam))
	}
	return max(1, int(weights[e.source].Ham))
}

func examplesOf(mails []corpus.Mail) []Example {
	examples := make([]Example, len(mails))
	for i, mail := range mails {
		examples[i] = Example{Message: mail.Message, Spam: mail.Spam, source: mail.Source}
	}
	return examples
}
