package token

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"bayeslab/models/normal"
)

// class is the part that a character plays in cutting text.
type class uint8

const (
	gap       class = iota // parts words, and lets them pair
	stop                   // parts words, and keeps them from pairing
	letter                 // part of a word
	digit                  // part of a word
	accent                 // part of a word, but not the start of one
	invisible              // shows nothing, so parts nothing
	ideograph              // a word by itself
	symbol                 // a token by itself
)

var asciiClass = func() (classes [utf8.RuneSelf]class) {
	for c := range classes {
		switch r := rune(c); {
		case 'a' <= r|0x20 && r|0x20 <= 'z':
			classes[c] = letter
		case '0' <= r && r <= '9':
			classes[c] = digit
		case strings.ContainsRune("$!%?*", r):
			classes[c] = symbol
		}
	}
	return classes
}()

// classAt classifies the character at text[at], and returns its plain form and its size.
func classAt(text string, at int) (class, rune, int) {
	if c := text[at]; c < utf8.RuneSelf {
		return asciiClass[c], rune(c), 1
	}
	return wideClassAt(text[at:])
}

func wideClassAt(text string) (class, rune, int) {
	r, size := utf8.DecodeRuneInString(text)
	switch {
	case '一' <= r && r <= '鿿', 'ぁ' <= r && r <= 'ヿ':
		return ideograph, r, size
	case 'А' <= r && r <= 'я', 'α' <= r && r <= 'ω': // spares whole texts the look-ups below
		return letter, r, size
	case r == '’':
		return gap, '\'', size
	case r == '，' || r == '。' || r == '、' || r == '：' || r == '；':
		return stop, r, size
	case r == '€' || r == '£' || r == '¥' || r == '￥':
		return symbol, '$', size
	case r == '\u034f' || r == '\u3164' || '\ufe00' <= r && r <= '\ufe0f' || unicode.Is(unicode.Cf, r):
		return invisible, r, size
	case unicode.IsMark(r):
		return accent, r, size
	case unicode.Is(unicode.Han, r):
		return ideograph, r, size
	}
	// Accented, full-width, circled and mathematical letters decompose to a plain one.
	plain := normal.Decomposition(r)
	switch {
	case len(plain) == 1:
		return asciiClass[plain[0]], rune(plain[0]), size
	case unicode.IsDigit(r):
		return digit, '0', size
	case !unicode.IsLetter(r):
		return gap, r, size
	case len(plain) > 1 && plain[0] < utf8.RuneSelf && plain[1] >= utf8.RuneSelf:
		return letter, rune(plain[0]), size
	}
	return letter, r, size
}
