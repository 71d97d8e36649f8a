package spam

import (
	"unicode"

	"bayeslab/models/email"
	"bayeslab/models/spam/token"
)

// Fifteen unknown words combine to 0.002, so text that a model cannot read would
// pass as confident ham. These limits say how much it must know, in bytes of words.
const (
	shortWord    = 2    // words this short occur in every language, and in garbage
	leastKnown   = 12   // about three words
	leastShare   = 0.55 // of the share that it knew of its own training mail
	leastPassage = 60   // about a sentence
	unknownCost  = 2    // how much an unknown byte sets a passage back
)

// comprehension measures how much of a message's visible wording a model knows.
type comprehension struct {
	known, all       int
	passage, longest int // the stretch of mostly known words that ends here, and the best so far
}

// Wording returns how much t counts toward the share of a message that a model knows.
func Wording(t *token.Token) int {
	if t.Kind != token.Word || t.Place == token.InHidden || len(t.Text) <= shortWord {
		return 0
	}
	return len(t.Text)
}

func (c *comprehension) add(t *token.Token, known bool) {
	size := Wording(t)
	c.all += size
	if known {
		c.known += size
		c.passage += size
		c.longest = max(c.longest, c.passage)
	} else {
		c.passage = max(0, c.passage-unknownCost*size)
	}
}

// doubt returns why the label cannot be trusted, or "".
func (m *Model) doubt(msg *email.Message, c comprehension, label Label) string {
	switch {
	case msg.Note != "":
		return msg.Note
	case label == Spam && c.longest >= leastPassage:
		return "" // padding a pitch with nonsense must not buy it an "unsure"
	case float64(c.known) < leastShare*m.coverage*float64(c.all):
		return unreadable(msg.Subject + msg.Text)
	case c.known < leastKnown:
		return "There is too little text to judge. Give it the whole message."
	}
	return ""
}

var scripts = []struct {
	letters *unicode.RangeTable
	name    string
}{
	{unicode.Hiragana, "Japanese"}, // before Han, which Japanese also uses
	{unicode.Hangul, "Korean"},
	{unicode.Han, "Chinese characters"},
	{unicode.Cyrillic, "Russian or another Cyrillic-script language"},
	{unicode.Greek, "Greek"},
	{unicode.Arabic, "Arabic script"},
	{unicode.Hebrew, "Hebrew"},
	{unicode.Thai, "Thai"},
	{unicode.Devanagari, "Hindi or another Devanagari-script language"},
}

// unreadable words the note for text of which the model knows too little.
func unreadable(text string) string {
	const advice = " Translate it, or teach the filter with mail like this."
	const sample = 4000
	text = text[:min(len(text), sample)]
	for _, script := range scripts {
		letters := 0
		for _, r := range text {
			if unicode.Is(script.letters, r) {
				letters++
			}
		}
		if letters*30 > len(text) {
			return "This model knows too few of these words: the language looks like " + script.name + "." + advice
		}
	}
	return "This model knows too few of these words: the text is in a language that it has not learned, or is garbled." + advice
}
