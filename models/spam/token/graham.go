package token

import (
	"iter"
	"unicode"
	"unicode/utf8"

	"bayeslab/models/email"
)

// Graham cuts the subject and the text by the rules of "A Plan for Spam": a
// token is a run of letters, digits, dashes, apostrophes and dollar signs, in
// lower case, unless it is all digits.
func Graham(msg *email.Message) iter.Seq[*Token] {
	return func(yield func(*Token) bool) {
		t := &Token{Text: make([]byte, 0, 2*maxWord)}
		_ = grahamWords(t, InSubject, msg.Subject, 0, yield) && grahamWords(t, InText, msg.Text, 0, yield)
	}
}

func grahamWords(t *Token, place Place, text string, at int, yield func(*Token) bool) bool {
	t.Place = place
	for at < len(text) {
		t.Start, t.Text, t.Kind = at, t.Text[:0], Sign
		digits, size := 0, 0
		for ; at < len(text); at += size {
			var r rune
			r, size = utf8.DecodeRuneInString(text[at:])
			isLetter, isDigit := unicode.IsLetter(r), unicode.IsDigit(r)
			if !isLetter && !isDigit && r != '-' && r != '\'' && r != '$' {
				break
			}
			if isLetter {
				t.Kind = Word
			} else if isDigit {
				digits += size
			}
			if len(t.Text) < maxWord {
				t.Text = utf8.AppendRune(t.Text, unicode.ToLower(r))
			}
		}
		t.End, t.Key = at, KeyOf(t.Text)
		if t.End-t.Start > digits && !yield(t) {
			return false
		}
		at += size
	}
	return true
}
