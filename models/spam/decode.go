package spam

import (
	"bytes"
	"math"

	"bayeslab/models/blob"
)

// Decode reads a file that Encode wrote.
func Decode(file []byte) (*Model, error) {
	payload, err := format.Open(file)
	if err != nil {
		return nil, err
	}
	r := blob.NewReader(payload)
	count := func() uint32 { return uint32(r.Uint(math.MaxInt32)) }

	m := &Model{name: Names[r.Uint(uint64(len(Names)-1))]}
	if m.tokenizer, err = Tokenizer(m.name); err != nil {
		return nil, err
	}
	m.messages = Count{Spam: count(), Ham: count()}
	m.coverage = float64(r.Uint(100)) / 100
	m.entries = make([]entry, r.Count(4))
	m.readSpellings(r)
	if m.name != "graham" {
		for i, steps := range r.Bytes(len(m.entries)) {
			m.entries[i].logOdds = float64(int8(steps)) * logOddsStep
		}
	}
	for i := range m.entries {
		m.entries[i].count.Spam = count()
	}
	for i := range m.entries {
		m.entries[i].count.Ham = count()
	}
	if !r.Done() || m.messages.Spam == 0 || m.messages.Ham == 0 {
		return nil, format.Damaged("its word list does not add up")
	}
	if m.name == "graham" {
		for i := range m.entries {
			m.entries[i].logOdds = grahamLogOdds(m.entries[i].count, m.messages)
		}
	}
	m.index()
	return m, nil
}

// readSpellings rebuilds each spelling from the start of the one before and its own suffix.
func (m *Model) readSpellings(r *blob.Reader) {
	suffixes := r.Bytes(r.Count(1))
	spellings := make([]byte, 0, 3*len(suffixes))
	var previous []byte
	for i, shared := range r.Bytes(len(m.entries)) {
		size := bytes.IndexByte(suffixes, '\n')
		if size < 0 || int(shared) > len(previous) || int(shared)+size > maxSpelling || bytes.Compare(suffixes[:size], previous[shared:]) <= 0 {
			r.Fail()
			return
		}
		start := len(spellings)
		spellings = append(append(spellings, previous[:shared]...), suffixes[:size]...)
		previous, suffixes = spellings[start:], suffixes[size+1:]
		m.entries[i].end = len(spellings)
	}
	m.spellings = string(spellings)
}
