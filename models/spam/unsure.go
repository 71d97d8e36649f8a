package spam

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"bayeslab/models/email"
	"bayeslab/models/say"
	"bayeslab/models/spam/token"
)

// Fifteen unknown words combine to 0.002, so text that a model cannot read would
// pass as confident ham. These limits say how much it must know, in bytes of words.
const (
	shortWord    = 2  // words this short occur in every language, and in garbage
	leastKnown   = 12 // about three words
	leastStretch = 50 // about a sentence
)

// leastShare is how much of a message must be familiar, against how much of its own
// training mail the model knew. Ham needs more, since every unknown word votes for it.
var leastShare = [...]float64{Ham: 0.6, Spam: 0.5}

// comprehension measures how much of a message's visible wording a model knows.
type comprehension struct {
	familiar, all    int
	known            int
	names            int // the unfamiliar part of capitalised words
	stretch, longest int // the run of mostly known words that ends here, and the best so far
}

// Wording returns how much t counts toward the share of a message that a model knows.
func Wording(t *token.Token) int {
	if t.Kind != token.Word || t.Place == token.InHidden || len(t.Text) <= shortWord {
		return 0
	}
	return len(t.Text)
}

// add reads one more word of msg, whose Wording is size, with a model that was trained on so many messages.
func (c *comprehension) add(msg *email.Message, t *token.Token, size int, o opinion, messages Count) {
	familiar := 0
	if o.entry != &unknown || o.familiar {
		c.known, c.stretch = c.known+size, c.stretch+size
		c.longest = max(c.longest, c.stretch)
		// A rare word may be a stray from another language, as "merci" is.
		if familiar = size; !o.familiar && o.entry.count.Total() < min(20, messages.Total()/200) {
			familiar /= 3
		}
	} else {
		if size == 3 && utf8.RuneCount(t.Text) == 1 {
			size *= 3 // Japanese shares half its characters with Chinese, where an unknown one is rare
		}
		c.stretch = max(0, c.stretch-2*size)
	}
	if familiar < size && isCapitalised(t.Written(msg)) {
		c.names += size - familiar
	}
	c.familiar, c.all = c.familiar+familiar, c.all+size
}

// expected is how much of the wording a reader of the language should find familiar.
// Once a whole sentence has been read, strange capitalised words are mostly names.
func (c *comprehension) expected() int {
	if c.longest >= leastStretch {
		return c.all - c.names*2/3
	}
	return c.all
}

// isCapitalised reports whether a word is written like "Greaney".
func isCapitalised(word string) bool { return len(word) > 1 && word[0]-'A' < 26 && word[1]-'a' < 26 }

// doubt returns why v's label cannot be trusted, or "".
func (r *reading) doubt(v *Verdict) string {
	m, msg, c, label := r.model, r.msg, &r.comprehension, v.Label
	switch {
	case msg.Note != "":
		return msg.Note
	case msg.IsPicture && label != Spam:
		return email.NotePicture.String()
	case label == Spam && (c.longest >= leastStretch || slices.ContainsFunc(v.Clues, isReadablePitch)):
		return "" // padding a pitch with nonsense must not buy it an "unsure"
	case float64(c.familiar) < leastShare[label]*m.coverage*float64(c.expected()):
		return m.unreadable(msg.Subject + msg.Text)
	case c.known < leastKnown:
		return say.Text("unsure:too-little")
	case len(v.Clues) == 0:
		return say.Text("unsure:no-clue")
	}
	return ""
}

// isReadablePitch reports whether a clue is a passage that accuses, and that the model
// can read: it knows a token for every second word, which in another language it does not.
func isReadablePitch(clue Clue) bool {
	const leastTokens, leastP = 4, 0.75
	p := clue.Passage
	return p != nil && p.Place != token.InLink && clue.P > leastP && len(p.Terms) >= max(leastTokens, p.Length/2)
}

var scripts = []struct {
	letters *unicode.RangeTable
	name    say.Key
}{
	{unicode.Hiragana, "unsure:japanese"}, // before Han, which Japanese also uses
	{unicode.Hangul, "unsure:korean"},
	{unicode.Han, "unsure:chinese"},
	{unicode.Cyrillic, "unsure:cyrillic"},
	{unicode.Greek, "unsure:greek"},
	{unicode.Arabic, "unsure:arabic"},
	{unicode.Hebrew, "unsure:hebrew"},
	{unicode.Thai, "unsure:thai"},
	{unicode.Devanagari, "unsure:devanagari"},
}

// unreadable words the note for text of which the model knows too little.
func (m *Model) unreadable(text string) string {
	advice := say.Text("unsure:translate")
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
			if script.letters == unicode.Han && m.kind == GrahamWords && !m.rules.Chinese {
				advice = say.Text("unsure:choose-modern")
			}
			return say.Sentences(say.Text("unsure:language", script.name), advice)
		}
	}
	return say.Sentences(say.Text("unsure:garbled"), advice)
}
