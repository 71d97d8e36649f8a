package caution

import (
	"unicode"
	"unicode/utf8"
)

// word is the hash of an English word, in lower case and without its
// apostrophes or a final s, or of one Chinese character.
type word uint64

func (w word) with(r rune) word { return (w + word(r)) * 0x9e3779b97f4a7c15 }

func isLetter(b byte) bool { return b|0x20-'a' < 26 }

func isDigit(b byte) bool { return b-'0' < 10 }

func isHan(r rune) bool { return 0x3400 <= r && r <= 0x9fff }

// readWord reads the English word that starts at text[at], and returns its end.
func readWord(text string, at int) (w word, end int) {
	const shortestPlural = 4 // "his" and "was" keep their s
	var singular word
	for end = at; end < len(text); {
		if b := text[end]; isLetter(b) {
			singular, w = w, w.with(rune(b|0x20))
			end++
		} else if size := joiner(text, end); size > 0 {
			end += size
		} else {
			break
		}
	}
	if end-at >= shortestPlural && text[end-1]|0x20 == 's' {
		return singular, end
	}
	return w, end
}

// joiner returns the size of the apostrophe or invisible character at
// text[at] if the word goes on after it, or else 0.
func joiner(text string, at int) int {
	if text[at] != '\'' && text[at] < utf8.RuneSelf {
		return 0
	}
	r, size := utf8.DecodeRuneInString(text[at:])
	if at+size < len(text) && isLetter(text[at+size]) && (r == '\'' || r == '’' || unicode.Is(unicode.Cf, r)) {
		return size
	}
	return 0
}

// wordsOf cuts a piece of a phrase into words.
func wordsOf(text string, words []word) []word {
	for at := 0; at < len(text); {
		r, size := utf8.DecodeRuneInString(text[at:])
		w, end := word(0).with(r), at+size
		if isLetter(text[at]) {
			w, end = readWord(text, at)
		}
		if isLetter(text[at]) || isHan(r) {
			words = append(words, w)
		}
		at = end
	}
	return words
}
