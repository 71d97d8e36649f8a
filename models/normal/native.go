//go:build !js

package normal

import "golang.org/x/text/unicode/norm"

// NFC joins letters and their accents.
func NFC(text string) string { return norm.NFC.String(text) }

// NFKC is NFC, with plain characters in place of full-width, circled and other such forms.
func NFKC(text string) string { return norm.NFKC.String(text) }

// Decomposition returns the plain characters and accents that r stands for (NFKD), or nil if it
// stands for itself or is a Hangul syllable. The caller must not change them.
func Decomposition(r rune) []byte { return norm.NFKD.PropertiesString(string(r)).Decomposition() }
