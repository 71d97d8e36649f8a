package mailtrain

import (
	"bayeslab/tools/corpus"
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
	modern, err := train("modern", examplesOf(data.Training), func(*term) bool { return true }, progress)
	if err != nil {
		return nil, err
	}
	return map[string][]byte{"models/spam/graham.blob": graham.Encode(), "models/spam/modern.blob": modern.Encode()}, nil
}

var weights = map[string]int{"written": 4, "scambait": 3, "campaigns": 2, "sendwithus": 4, "opencollective": 3, "shopify": 4, "warehouse": 3}

func examplesOf(mails []corpus.Mail) []Example {
	examples := make([]Example, len(mails))
	for i, mail := range mails {
		examples[i] = Example{mail.Message, mail.Spam, weights[mail.Source]}
	}
	return examples
}
