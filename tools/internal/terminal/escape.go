// Package terminal keeps strangers' text from steering a terminal, and shows the
// progress of long work on it.
package terminal

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf16"
)

// Escape spells out, as JSON would, the characters that steer a terminal or
// reorder its text.
func Escape(text string) string {
	plain := 0
	for plain < len(text) && ' ' <= text[plain] && text[plain] <= '~' {
		plain++
	}
	if !strings.ContainsFunc(text[plain:], isUnsafe) {
		return text
	}
	var safe strings.Builder
	for _, r := range text {
		if r == unicode.ReplacementChar || !isUnsafe(r) {
			safe.WriteRune(r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			fmt.Fprintf(&safe, `\u%04x`, unit)
		}
	}
	return safe.String()
}

// isUnsafe also holds for a byte that is not UTF-8, which may be a control on its own.
func isUnsafe(r rune) bool {
	if r <= '~' {
		return r < ' '
	}
	return r == unicode.ReplacementChar || unicode.In(r, unicode.Cc, unicode.Cf, unicode.Zl, unicode.Zp)
}
