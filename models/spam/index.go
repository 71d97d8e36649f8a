package spam

import (
	"math/bits"
	"runtime"

	"bayeslab/models/spam/token"
)

// Every token of every message is looked up, so the entries have an open-addressed
// table of their own: BenchmarkFind sets it beside a map. A slot's low bits are
// 1 + an entry's number. Its high bits are some of that entry's key, so that looking
// for an unknown token, as most pairs are, seldom touches an entry.

var unknown = entry{number: -1}

// index fills the table, at most a quarter full.
func (m *Model) index() {
	m.slots = make([]uint32, 4<<bits.Len(uint(len(m.entries))))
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

// prefetch brings what find will read for these tokens into the processor's cache. With no
// branch between them the loads overlap, where find would wait for each in turn.
func (m *Model) prefetch(batch []token.Token) {
	if len(m.entries) < 2 {
		return
	}
	var likely [token.MaxBatch]uint32 // each token's entry, or else the second
	low := uint32(len(m.slots) - 1)
	for i := range batch {
		key := batch[i].Key
		number := m.slots[uint32(key)&low] ^ uint32(key>>32)&^low
		if number > uint32(len(m.entries)) {
			number = 0
		}
		likely[i] = max(number, 2) - 1
	}
	var loaded int32
	for _, i := range likely[:len(batch)] {
		loaded |= m.entries[i-1].end | m.entries[i].end
	}
	runtime.KeepAlive(loaded)
}
