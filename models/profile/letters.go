package profile

import (
	"encoding/binary"
	"unicode"
	"unicode/utf8"
)

// hashLetters hashes the letters and digits of text, and gives 0 if it has none.
// It gathers them first, without a branch for ASCII, and mixes them in eight bytes at a time.
func hashLetters(text string) (sum uint64) {
	const block = 256
	var kept [block + 8]byte
	n := 0
	for at := 0; at < len(text); {
		for end := min(len(text), at+block-n); at < end && text[at] < utf8.RuneSelf; at++ {
			folded := asciiFolded[text[at]]
			kept[uint8(n)] = folded
			n += (int(folded) + 127) >> 7 // 1 unless it is 0
		}
		if n < block && at < len(text) && text[at] >= utf8.RuneSelf {
			r, size := utf8.DecodeRuneInString(text[at:])
			if at += size; unicode.IsLetter(r) || unicode.IsNumber(r) {
				n += utf8.EncodeRune(kept[n:], r)
			}
		}
		if n >= block {
			sum, n = mix(sum, kept[:block]), copy(kept[:], kept[block:n])
		}
	}
	clear(kept[n:])
	return mix(sum, kept[:(n+7)&^7])
}

func mix(sum uint64, words []byte) uint64 {
	for ; len(words) > 0; words = words[8:] {
		sum = (sum ^ binary.LittleEndian.Uint64(words)) * golden
		sum = (sum ^ sum>>32) * golden
	}
	return sum
}

// asciiFolded holds digits as they are, letters in lower case, and 0 for the rest.
var asciiFolded = func() (folded [utf8.RuneSelf]byte) {
	for r := range rune(len(folded)) {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			folded[r] = byte(unicode.ToLower(r))
		}
	}
	return folded
}()
