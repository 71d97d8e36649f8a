package token

import (
	"unicode"
	"unicode/utf8"

	"bayeslab/models/normal"
)

// word emits the word, number or address that starts at start, and returns its end.
func (s *scanner) word(start int) int {
	text, spelled, class := s.text, s.current(), letter
	end := start
	for ; end < len(text) && len(spelled) < maxWord && text[end]|0x20-'a' < 26; end++ {
		spelled = append(spelled, text[end]|0x20)
	}
	if !isPlainEnd(text[end:]) {
		if end := s.address(start); end > start {
			return end
		}
		spelled, class, end = s.finishWord(spelled, end)
	}
	s.emit(spelled, class, start, end)
	return end
}

// isPlainEnd reports whether rest opens with white space, at once or after a comma or
// full stop. Most words are plain letters that end so.
func isPlainEnd(rest string) bool {
	if rest != "" && (rest[0] == ',' || rest[0] == '.') {
		rest = rest[1:]
	}
	return rest == "" || rest[0] <= ' '
}

// finishWord reads the rest of a word of any shape, from at.
func (s *scanner) finishWord(spelled []byte, at int) (_ []byte, kind class, end int) {
	kind, end = letter, at
	last, wide, split := letter, false, false
	for at < len(s.text) {
		class, r, size := classAt(s.text, at)
		at += size
		switch {
		case class == invisible:
			split = split || r != '\u00ad' && s.followedBy(letter, at) // a soft hyphen is honest
			continue
		case class == accent && len(spelled) > 0 && spelled[len(spelled)-1] < utf8.RuneSelf:
			end = at
			continue
		case class == digit:
			r, kind = '0', digit
		case class == letter, class == accent:
			wide = wide || r >= utf8.RuneSelf
		case r == '\'' && last == letter && s.followedBy(letter, at):
		case (r == ',' || r == '.') && last == digit && s.followedBy(digit, at):
		default:
			return s.unmask(spelled, wide, split), kind, end
		}
		if len(spelled) < maxWord {
			spelled = utf8.AppendRune(spelled, r)
		}
		last, end = class, at
		s.token.Disguised = s.token.Disguised || size == utf8.UTFMax && r < utf8.RuneSelf // mathematical letters
	}
	return s.unmask(spelled, wide, split), kind, end
}

func (s *scanner) followedBy(want class, at int) bool {
	if at == len(s.text) {
		return false
	}
	class, _, _ := classAt(s.text, at)
	return class == want
}

// unmask folds a word in place. It is wide if it has letters beyond ASCII, and
// split if invisible characters stood in it, as they rightly do in some scripts.
func (s *scanner) unmask(spelled []byte, wide, split bool) []byte {
	if !wide {
		for i, c := range spelled {
			spelled[i] = byte(unicode.ToLower(rune(c)))
		}
		s.token.Disguised = s.token.Disguised || split
		return spelled
	}
	var buffer [2 * maxWord]byte
	word := append(buffer[:0], spelled...)
	imitation := s.imitatesLatin(word)
	s.token.Disguised = s.token.Disguised || imitation
	spelled = spelled[:0]
	for _, r := range string(word) {
		if imitation {
			r = latinTwin(r)
		}
		switch {
		case len(spelled) >= maxWord:
		case 'ﬀ' <= r && r <= 'ﬆ': // ligatures
			spelled = append(spelled, normal.Decomposition(r)...)
		default:
			spelled = utf8.AppendRune(spelled, unicode.ToLower(r))
		}
	}
	return spelled
}
