package caution

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"bayeslab/models/say"
	"bayeslab/models/spam"
)

// manyDisguised is more words than a date and a postal address have.
const manyDisguised = 6

// checkDisguises warns of the words that the tokenizer had to unmask, less those
// that honest mail writes so: it splits dates and addresses with a non-joiner, to
// stop phones from making links of them, and newsletters use mathematical letters for style.
func (a *Assessment) checkDisguises(verdict *spam.Verdict, said cue) {
	const nonJoiner = '\u200c'
	takesAll := verdict.Label == spam.Spam || len(verdict.Disguised) >= manyDisguised && said&bulk == 0
	for _, word := range verdict.Disguised {
		isForeign := strings.ContainsFunc(word, func(r rune) bool { return unicode.In(r, unicode.Cyrillic, unicode.Greek) })
		if takesAll || isForeign || said&bulk == 0 && !strings.ContainsRune(word, nonJoiner) && utf8.RuneCountInString(word) > 1 {
			a.Disguised = append(a.Disguised, word)
		}
	}
	if len(a.Disguised) > 0 {
		a.warn(Disguise, "caution:disguised", say.List(a.Disguised...))
	}
}
