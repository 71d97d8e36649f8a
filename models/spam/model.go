package spam

import "bayeslab/models/spam/token"

// Model gives each token a probability of spam. It is safe for concurrent use.
type Model struct {
	kind     Kind
	rules    Rules
	unseen   float64 // the log-odds of a token never seen; in a passage, none
	messages Count   // that it was trained on
	coverage float64 // the share of a training message's wording that it knows

	spellings string   // of all entries, end to end
	entries   []entry  // in order of spelling
	slots     []uint32 // finds them by key: see index.go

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
