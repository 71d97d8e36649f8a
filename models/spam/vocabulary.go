package spam

import (
	"iter"
	"slices"
	"strings"

	"bayeslab/models/email"
	"bayeslab/models/spam/token"
)

// Word is what a model holds about a token.
type Word struct {
	Token         string
	P             float64 // what the model uses; "modern" tunes it, so it does not follow from the counts
	CountedP      float64 // what the counts alone would give
	Known, Taught bool
	Spam, Ham     int // training counts: messages for "modern", occurrences for "graham"
}

func (m *Model) word(text string) Word {
	key, scales := token.KeyOf(text), m.weigher()
	o, count := scales.weigh(key), m.find(key).count
	return Word{Token: text, P: m.p(o), CountedP: m.countedP(count), Known: o.known, Taught: o.taught, Spam: int(count.Spam), Ham: int(count.Ham)}
}

// countedP compares the token's share of spam with its share of ham:
//
//	p = (b/nspam) / (b/nspam + g/nham)
func (m *Model) countedP(c Count) float64 {
	switch {
	case c == Count{}:
		return Probability(m.unseen)
	case m.kind == GrahamWords:
		return Probability(m.rules.logOdds(c, m.messages))
	}
	inSpam, inHam := float64(c.Spam)/float64(m.messages.Spam), float64(c.Ham)/float64(m.messages.Ham)
	return inSpam / (inSpam + inHam)
}

// Words yields the tokens that the model was trained on, in order of spelling.
func (m *Model) Words() iter.Seq[Word] {
	return func(yield func(Word) bool) {
		for i := range m.entries {
			if !yield(m.word(m.spelling(i))) {
				return
			}
		}
	}
}

// MaxLookup is the most tokens that Lookup returns.
const MaxLookup = 100

// Lookup returns the distinct tokens of text, known or not. Text may also be a
// clue's own spelling, such as "link:shop.com".
func (m *Model) Lookup(text string) []Word {
	if text = strings.TrimSpace(text); strings.HasPrefix(text, "link:") || strings.HasPrefix(text, "@") {
		return []Word{m.word(strings.ToLower(text))}
	}
	var words []Word
	for t := range m.tokenizer()(&email.Message{Text: text}) {
		if len(words) == MaxLookup {
			break
		}
		if word := m.word(string(t.Text)); !slices.Contains(words, word) {
			words = append(words, word)
		}
	}
	return words
}
