package spam

import (
	"bytes"

	"bayeslab/models/blob"
	"bayeslab/models/say"
)

// Decode reads a file that Encode wrote.
func Decode(file []byte) (*Model, error) {
	payload, err := format.Open(file)
	if err != nil {
		return nil, err
	}
	r := blob.NewReader(payload)
	count := func() uint32 { return uint32(r.Uint(1 << 30)) }

	m := &Model{kind: Kind(r.Uint(uint64(Passages))), rules: GrahamsRules()}
	m.messages = Count{Spam: count(), Ham: count()}
	m.coverage = float64(r.Uint(100)) / 100
	m.entries = make([]entry, r.Count(3))
	m.readSpellings(r)
	if m.kind != GrahamWords {
		for i, steps := range r.Bytes(len(m.entries)) {
			m.entries[i].logOdds = float64(int8(steps)) * logOddsStep[m.kind]
		}
	}
	widen := func(nibble byte) uint32 {
		if nibble == fullNibble {
			return fullNibble + count()
		}
		return uint32(nibble)
	}
	for i, both := range r.Bytes(len(m.entries)) {
		m.entries[i].count = Count{Spam: widen(both >> 4), Ham: widen(both & fullNibble)}
	}
	if m.kind == GrahamWords && !r.Done() {
		m.rules = ReadRules(r)
	}
	if !r.Done() || m.messages.Spam == 0 || m.messages.Ham == 0 {
		return nil, format.Damaged(say.Text("blob:senseless"))
	}
	if m.kind == GrahamWords {
		for i := range m.entries {
			m.entries[i].logOdds = m.rules.logOdds(m.entries[i].count, m.messages)
		}
	}
	if m.kind != Passages {
		m.unseen = LogOdds(m.rules.UnknownP)
	}
	m.index()
	return m, nil
}

// readSpellings rebuilds each spelling, and insists on their order so that none repeats.
func (m *Model) readSpellings(r *blob.Reader) {
	rest := r.Bytes(r.Count(1))
	spellings := make([]byte, 0, 3*len(rest))
	var previous []byte
	for i := range m.entries {
		if len(rest) == 0 || int(rest[0]) > min(maxShared, len(previous)) {
			r.Fail()
			return
		}
		shared, end := rest[0], 1
		for end < len(rest) && rest[end] > maxShared {
			end++
		}
		if bytes.Compare(rest[1:end], previous[shared:]) <= 0 {
			r.Fail()
			return
		}
		start := len(spellings)
		spellings = append(append(spellings, previous[:shared]...), rest[1:end]...)
		previous, rest = spellings[start:], rest[end:]
		m.entries[i].end = int32(len(spellings))
	}
	if len(rest) > 0 {
		r.Fail()
	}
	m.spellings = string(spellings)
}
