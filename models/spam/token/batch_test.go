package token_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"bayeslab/models/email"
	"bayeslab/models/spam/token"
)

// The tokens of a batch share one buffer, and a pair may have its first word in the batch before.
func TestEveryTokenOfABatchKeepsItsSpelling(t *testing.T) {
	pieces := []string{"free ", "Now! ", "免费", "发", "12.50 ", "a ", strings.Repeat("é𐐨", 30) + " ", "http://shop." + strings.Repeat("x", 60) + ".github.io "}
	rng := rand.New(rand.NewPCG(1, 2))
	var text strings.Builder
	for range 5000 {
		text.WriteString(strings.Repeat(pieces[rng.IntN(len(pieces))], 1+rng.IntN(12)))
	}
	batches := 0
	for batch := range token.ModernBatches(&email.Message{Text: text.String()}) {
		batches++
		for _, tok := range batch {
			if token.KeyOf(tok.Text) != tok.Key {
				t.Fatalf("in batch %d, %q has another token's key", batches, tok.Text)
			}
		}
	}
	if batches < 100 {
		t.Errorf("got only %d batches", batches)
	}
}
