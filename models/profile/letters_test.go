package profile

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode"
)

func TestHashLettersAgainstTheLiteralRule(t *testing.T) {
	alphabet, random := []rune("aZz09 \n.,-\x00\x7fé中😀𝐅"), rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		var text, kept strings.Builder
		for range random.IntN(700) {
			r := alphabet[random.IntN(len(alphabet))]
			text.WriteRune(r)
			if 'A' <= r && r <= 'Z' {
				r = unicode.ToLower(r)
			}
			if unicode.IsLetter(r) || unicode.IsNumber(r) {
				kept.WriteRune(r)
			}
		}
		kept.Write(make([]byte, -kept.Len()&7))
		if got, want := hashLetters(text.String()), mix(0, []byte(kept.String())); got != want {
			t.Fatalf("%q: got %x, want %x", text.String(), got, want)
		}
	}
}
