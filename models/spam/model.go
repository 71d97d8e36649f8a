package spam

import (
	"fmt"
	"iter"
	"math/bits"
	"slices"
	"strings"

	"bayeslab/models/email"
	"bayeslab/models/spam/token"
)

// Names lists the kinds of model, the default first.
var Names = []string{"modern", "graham"}

// Tokenizer returns the tokenizer of the named kind of model.
func Tokenizer(name string) (token.Tokenizer, error) {
	switch name {
	case "modern":
		return token.Modern, nil
	case "graham":
		return token.Graham, nil
	}
	return nil, fmt.Errorf("there is no mail model %q: choose %s", name, strings.Join(Names, " or "))
}

// Model gives each token a probability of spam. It is safe for concurrent use.
type Model struct {
	name      string
	tokenizer token.Tokenizer
	messages  Count   // that it was trained on
	coverage  float64 // the share of a training message's wording that it knows

	spellings string  // of all entries, end to end
	entries   []entry // in order of spelling
	slots     []int32 // an open-addressed table of 1 + index into entries

	experience Experience // nil unless Taught
}

type entry struct {
	key     Key
	logOdds float64
	count   Count
	end     int // of its spelling, which starts where the previous one ends
}

// Name returns the model's kind, one of Names.
func (m *Model) Name() string { return m.name }

// Messages returns how many messages the model was trained on.
func (m *Model) Messages() Count { return m.messages }

// Len returns how many tokens the model knows.
func (m *Model) Len() int { return len(m.entries) }

func (m *Model) spelling(i int) string {
	if i == 0 {
		return m.spellings[:m.entries[0].end]
	}
	return m.spellings[m.entries[i-1].end:m.entries[i].end]
}

// index fills the table, at most a quarter full so that a miss ends at once.
func (m *Model) index() {
	m.slots = make([]int32, 4<<bits.Len(uint(len(m.entries))))
	for i := range m.entries {
		m.entries[i].key = token.KeyOf(m.spelling(i))
		*m.slot(m.entries[i].key) = int32(i + 1)
	}
}

// slot returns the slot that holds key, or the empty one where it belongs.
func (m *Model) slot(key Key) *int32 {
	for at := key; ; at++ {
		slot := &m.slots[at&Key(len(m.slots)-1)]
		if *slot == 0 || m.entries[*slot-1].key == key {
			return slot
		}
	}
}

var unknown = entry{logOdds: LogOdds(UnknownP)}

func (m *Model) find(key Key) *entry {
	if slot := *m.slot(key); slot != 0 {
		return &m.entries[slot-1]
	}
	return &unknown
}

// Word is what a model holds about a token.
type Word struct {
	Token         string
	P             float64
	Known, Taught bool
	Spam, Ham     int // training counts: messages for "modern", occurrences for "graham"
}

func (m *Model) word(text string) Word {
	key, scales := token.KeyOf(text), m.weigher()
	o, count := scales.weigh(key), m.find(key).count
	return Word{Token: text, P: o.p(), Known: o.known, Taught: o.taught, Spam: int(count.Spam), Ham: int(count.Ham)}
}

// Words yields the tokens that the model was trained on, in order of spelling.
func (m *Model) Words() iter.Seq[Word] {
	return func(yield func(Word) bool) {
		for i := range m.entries {
			if !yield(m.word(m.spelling(i))) {
				return
			}
		}
	}
}

// MaxLookup is the most tokens that Lookup returns.
const MaxLookup = 100

// Lookup returns the distinct tokens of text, known or not. Text may also be a
// clue's own spelling, such as "link:shop.com".
func (m *Model) Lookup(text string) []Word {
	if text = strings.TrimSpace(text); strings.HasPrefix(text, "link:") || strings.HasPrefix(text, "@") {
		return []Word{m.word(strings.ToLower(text))}
	}
	var words []Word
	for t := range m.tokenizer(&email.Message{Text: text}) {
		if len(words) == MaxLookup {
			break
		}
		if word := m.word(string(t.Text)); !slices.Contains(words, word) {
			words = append(words, word)
		}
	}
	return words
}
