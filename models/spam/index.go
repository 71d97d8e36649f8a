package spam

import (
	"math/bits"

	"bayeslab/models/spam/token"
)

// Every token of every message is looked up, so the entries have an open-addressed
// table of their own: BenchmarkFind sets it beside a map. A slot's low bits are
// 1 + an entry's number. Its high bits are some of that entry's key, so that looking
// for an unknown token, as most pairs are, seldom touches an entry.

var unknown = entry{number: -1}

// index fills the table, at most half full.
func (m *Model) index() {
	m.slots = make([]uint32, 2<<bits.Len(uint(len(m.entries))))
	low := uint32(len(m.slots) - 1)
	for i := range m.entries {
		e := &m.entries[i]
		e.key, e.number = token.KeyOf(m.spelling(i)), int32(i)
		at := uint32(e.key) & low
		for m.slots[at] != 0 {
			at = (at + 1) & low
		}
		m.slots[at] = uint32(e.key>>32)&^low | uint32(i+1)
	}
}

func (m *Model) find(key Key) *entry {
	low := uint32(len(m.slots) - 1)
	for at := uint32(key); m.slots[at&low] != 0; at++ {
		if number := m.slots[at&low] ^ uint32(key>>32)&^low; number <= low && m.entries[number-1].key == key {
			return &m.entries[number-1]
		}
	}
	return &unknown
}
