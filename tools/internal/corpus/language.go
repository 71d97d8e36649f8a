package corpus

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"bayeslab/models/email"
	"bayeslab/models/spam/token"
)

// tellingWords scores the commonest words of English against those of German,
// Dutch, French, Spanish, Portuguese, Italian, Turkish and the Nordic languages.
var tellingWords = func() map[string]int {
	scores := map[string]int{}
	for word := range strings.FieldsSeq("the and you your of to is for with this that") {
		scores[word] = -1
	}
	for word := range strings.FieldsSeq(`und der sie das ist nicht mit fur ein eine het een voor niet
		les des vous pour une est dans que los las para por una del como nao voce uma che della sono
		bir icin ile och att det som ikke`) {
		scores[word] = 1
	}
	return scores
}()

// isForeign reports whether msg is in neither English nor Chinese. The old corpora
// have other languages almost only as spam, so a model that learned from them
// would flag a letter for being in German.
func isForeign(msg *email.Message) bool {
	score := 0
	for t := range token.Modern(msg) {
		if t.Kind != token.Word {
			continue
		}
		score += tellingWords[string(t.Text)]
		switch r, _ := utf8.DecodeRune(t.Text); {
		case unicode.Is(unicode.Han, r):
			score--
		case unicode.In(r, unicode.Hiragana, unicode.Katakana):
			score += 4 // Japanese is up to two thirds Han
		case r >= utf8.RuneSelf:
			score++
		}
	}
	return score > 2
}
