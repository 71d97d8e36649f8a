package spam

import (
	"math/bits"

	"bayeslab/models/spam/token"
)

// Model gives each token a probability of spam. It is safe for concurrent use.
type Model struct {
	kind     Kind
	rules    Rules
	unseen   float64 // the log-odds of a token never seen; in a passage, none
	messages Count   // that it was trained on
	coverage float64 // the share of a training message's wording that it knows

	spellings string  // of all entries, end to end
	entries   []entry // in order of spelling
	slots     []int32 // an open-addressed table of 1 + index into entries

	experience Experience // nil unless Taught
}

type entry struct {
	key     Key
	logOdds float64
	count   Count
	number  int32 // its index among the entries
	end     int32 // of its spelling, which starts where the previous one ends
}

// Name returns one of Names.
func (m *Model) Name() string { return m.kind.name() }

// Kind returns what the model takes for a clue.
func (m *Model) Kind() Kind { return m.kind }

// Rules returns those by which the model judges.
func (m *Model) Rules() Rules { return m.rules }

func (m *Model) tokenizer() token.Tokenizer {
	if m.kind == GrahamWords {
		return m.rules.Tokenizer()
	}
	return token.Modern
}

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
// BenchmarkFind shows why it is not a map.
func (m *Model) index() {
	m.slots = make([]int32, 4<<bits.Len(uint(len(m.entries))))
	for i := range m.entries {
		m.entries[i].key, m.entries[i].number = token.KeyOf(m.spelling(i)), int32(i)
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

var unknown = entry{number: -1}

func (m *Model) find(key Key) *entry {
	if slot := *m.slot(key); slot != 0 {
		return &m.entries[slot-1]
	}
	return &unknown
}
