package profile

import (
	"slices"
	"strings"
	"unicode"

	"bayeslab/models/pause"
	"bayeslab/models/spam"
	"bayeslab/models/spam/token"
)

// Glossary spells the hashes of the words that a model knows. Making one reads the
// model's whole vocabulary, so keep it.
type Glossary struct{ words map[hash]spam.Word }

// NewGlossary returns the glossary of model's plain words.
func NewGlossary(model *spam.Model) *Glossary {
	const shortest = 4 // bytes, which two Chinese characters pass
	g := &Glossary{map[hash]spam.Word{}}
	for word := range model.Words() {
		pause.After(1)
		if len(word.Token) >= shortest && !strings.ContainsFunc(word.Token, func(r rune) bool { return !unicode.IsLetter(r) }) {
			g.words[hashOf(token.KeyOf(word.Token))] = word
		}
	}
	return g
}

// maxWords is the most that Words returns.
const maxWords = 4

// Words returns a few words by which a person can tell a lesson about mail from the
// others: those that are common in it, and rare both in training and in the
// messages that were taught one by one. A profile holds no text, so they are all from g.
func (p *Profile) Words(id LessonID, g *Glossary) (words []string) {
	held, elsewhere := map[hash]int{}, map[hash]int{}
	for _, b := range p.Only(id).batches() {
		for token, count := range b.tokenCounts() {
			if _, isWord := g.words[token]; isWord {
				held[token] += count
			}
		}
	}
	for _, b := range p.batches() {
		if b.lesson == id || b.size() > 1 {
			continue
		}
		for token := range b.tokenCounts() {
			if held[token] > 0 {
				elsewhere[token]++
			}
		}
	}

	const slack, perOtherLesson = 20, 2000 // in training messages
	var best []float64
	for token, count := range held {
		word := g.words[token]
		merit := float64(count) / float64(word.Spam+word.Ham+slack+perOtherLesson*elsewhere[token])
		at := len(best)
		for at > 0 && (best[at-1] < merit || best[at-1] == merit && words[at-1] > word.Token) {
			at--
		}
		best, words = slices.Insert(best, at, merit), slices.Insert(words, at, word.Token)
		best, words = best[:min(len(best), maxWords)], words[:min(len(words), maxWords)]
	}
	return words
}
