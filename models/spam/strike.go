package spam

import (
	"bytes"
	"unicode/utf8"

	"bayeslab/models/spam/token"
)

// Strike is something to leave out of a verdict, to see what would happen without it.
type Strike struct {
	Text      string // a passage's text, or a token's spelling
	IsPassage bool
}

// Strike leaves out this clue.
func (c *Clue) Strike() Strike { return Strike{Text: c.Token, IsPassage: c.Passage != nil} }

// Strike leaves this word, and every pair that holds it, out of all passages.
func (s Share) Strike() Strike { return Strike{Text: s.Token} }

// strikes is a list of Strikes, ready for looking up.
type strikes struct {
	passages []string
	words    map[Key]bool
}

func strikesOf(kind Kind, list []Strike) (s strikes) {
	if len(list) > 0 {
		s.words = map[Key]bool{}
	}
	for _, strike := range list {
		switch {
		case strike.IsPassage:
			s.passages = append(s.passages, strike.Text)
		case kind == Passages && isChinese(strike.Text):
			for _, character := range strike.Text {
				s.words[token.KeyOf(string(character))] = true
			}
		default:
			s.words[token.KeyOf(strike.Text)] = true
		}
	}
	return s
}

// touches reports whether t is a struck word, or a pair that holds one.
func (s *strikes) touches(t *token.Token) bool {
	return len(s.words) > 0 && (s.words[t.Key] || t.Kind == token.Pair && s.touchesPair(t.Text))
}

func (s *strikes) touchesPair(pair []byte) bool {
	first, second, spaced := bytes.Cut(pair, []byte(" "))
	if !spaced { // two Chinese characters
		_, size := utf8.DecodeRune(pair)
		first, second = pair[:size], pair[size:]
	}
	return s.words[token.KeyOf(first)] || s.words[token.KeyOf(second)]
}
