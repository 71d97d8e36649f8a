//go:build js

package normal

import "unicode"

// Normalize is JavaScript's String.prototype.normalize. A program that reads mail must set it.
var Normalize func(form, text string) string

// NFC joins letters and their accents.
func NFC(text string) string { return Normalize("NFC", text) }

// NFKC is NFC, with plain characters in place of full-width, circled and other such forms.
func NFKC(text string) string { return Normalize("NFKC", text) }

// decompositions saves a call to JavaScript for each character that has been seen before.
var decompositions = map[rune][]byte{}

// Decomposition returns the plain characters and accents that r stands for (NFKD), or nil if it
// stands for itself or is a Hangul syllable. The caller must not change them.
func Decomposition(r rune) []byte {
	plain, seen := decompositions[r]
	// Characters that are not graphic have no decomposition, and are too many to remember.
	if isHangulSyllable := '가' <= r && r <= '힣'; seen || isHangulSyllable || !unicode.IsGraphic(r) {
		return plain
	}
	if text := Normalize("NFKD", string(r)); text != string(r) {
		plain = []byte(text)
	}
	decompositions[r] = plain
	return plain
}
