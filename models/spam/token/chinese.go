package token

import (
	"iter"
	"unicode"
	"unicode/utf8"

	"bayeslab/models/email"
)

// longestChineseWord is in characters.
const longestChineseWord = 3

// GrahamWithChinese is Graham, but for Chinese, where his rules would take a whole
// clause for one word. A run of characters that is short enough to be a word is a token.
// In a longer one, each character is, and each pair of neighbours.
func GrahamWithChinese(msg *email.Message) iter.Seq[*Token] {
	return func(yield func(*Token) bool) {
		t := &Token{Text: make([]byte, 0, 2*maxWord)}
		_ = wordsAndPairs(t, InSubject, msg.Subject, yield) && wordsAndPairs(t, InText, msg.Text, yield)
	}
}

func wordsAndPairs(t *Token, place Place, text string, yield func(*Token) bool) bool {
	for at := 0; at < len(text); {
		start := endOfRun(text, at, false)
		end := endOfRun(text, start, true)
		if !grahamWords(t, place, text[:start], at, yield) || !chineseWords(t, text[:end], start, yield) {
			return false
		}
		at = end
	}
	return true
}

// endOfRun returns the end of the run, from at, of characters that are Chinese or that are not.
func endOfRun(text string, at int, chinese bool) int {
	for i, r := range text[at:] {
		if (r >= utf8.RuneSelf && unicode.Is(unicode.Han, r)) != chinese {
			return at + i
		}
	}
	return len(text)
}

// chineseWords yields the tokens of the run of characters that starts at at, and ends text.
func chineseWords(t *Token, text string, at int, yield func(*Token) bool) bool {
	emit := func(kind Kind, start, end int) bool {
		t.Start, t.End, t.Kind, t.Text = start, end, kind, append(t.Text[:0], text[start:end]...)
		t.Key = KeyOf(t.Text)
		return yield(t)
	}
	if n := utf8.RuneCountInString(text[at:]); n <= longestChineseWord {
		return n == 0 || emit(Word, at, len(text))
	}
	previous := at
	for i, r := range text[at:] {
		start, end := at+i, at+i+utf8.RuneLen(r)
		if !emit(Word, start, end) || i > 0 && !emit(Pair, previous, end) {
			return false
		}
		previous = start
	}
	return true
}
