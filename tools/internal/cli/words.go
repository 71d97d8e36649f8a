package cli

import (
	"cmp"
	"slices"

	"bayeslab/models/spam"
)

var wordsCommand = command{
	name:    "words",
	summary: "list a mail model's words with their counts and probabilities",
	usage:   "[-model modern|graham|FILE] [-profile FILE] [-top N] [-json] [WORD...]",
	about: `Lists every token that a mail model knows, the most spammy first, or looks up the
WORDs given. The counts are from training: messages for modern, uses for graham.
Modern's p is tuned, so what the counts alone would give stands beside it.`,
	run: runWords,
}

// wordAnswer is a line of -json.
type wordAnswer struct {
	Token    string  `json:"token"`
	P        float64 `json:"p"`
	CountedP float64 `json:"counted_p"`
	Spam     int     `json:"spam"`
	Ham      int     `json:"ham"`
	Known    bool    `json:"known"`
	Taught   bool    `json:"taught,omitempty"`
}

func runWords(c *console, flags *flagSet) error {
	choice := flags.modelFlags(mailModels)
	top := flags.Uint("top", 0, "list only the `N` tokens at each end")
	flags.BoolVar(&c.json, "json", false, "print a line of JSON for each token")
	texts, err := flags.parse()
	if err != nil {
		return err
	}
	model, err := choice.mailModel()
	if err != nil {
		return err
	}
	var words []spam.Word
	for _, text := range texts {
		words = append(words, model.Lookup(text)...)
	}
	if len(texts) == 0 {
		words = slices.SortedStableFunc(model.Words(), func(a, b spam.Word) int {
			return cmp.Or(cmp.Compare(b.P, a.P), cmp.Compare(b.Spam-b.Ham, a.Spam-a.Ham))
		})
	}
	if n := int(min(*top, uint(len(words)))); n > 0 && 2*n < len(words) {
		words = slices.Delete(words, n, len(words)-n)
	}

	if !c.json {
		c.printf("%6s %9s %7s %7s  %s\n", "p", "by counts", "spam", "ham", "token")
	}
	for _, w := range words {
		if c.json {
			c.printJSON(wordAnswer{w.Token, w.P, w.CountedP, w.Spam, w.Ham, w.Known, w.Taught})
		} else {
			c.printf("%.4f %9.4f %7d %7d  %s%s\n", w.P, w.CountedP, w.Spam, w.Ham, w.Token, remarkOn(spam.Clue{Known: w.Known, Taught: w.Taught}))
		}
	}
	return nil
}
