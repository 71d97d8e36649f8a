package spam

import (
	"bayeslab/models/email"
	"bayeslab/models/spam/token"
)

// Key is a stable hash of a token. It does not depend on any trained model, so a
// profile holds no text and outlives retraining.
type Key = token.Key

// MaxKeys is the most tokens that are learned from one message: its first few pages.
const MaxKeys = 1<<12 - 1

// KeySet gathers the keys of a message's distinct visible tokens. The zero value is empty.
type KeySet struct {
	Keys []Key // in reading order
	// slots is an open-addressed table of 1 + index into Keys, at most half full.
	// BenchmarkKeySet shows why it is not a map.
	slots [2 * (MaxKeys + 1)]uint16
}

// Reset empties the set, and reuses its memory.
func (s *KeySet) Reset() {
	s.Keys = s.Keys[:0]
	clear(s.slots[:])
}

// Add takes in a message's next token, and reports false once no more are wanted.
func (s *KeySet) Add(t *token.Token) bool {
	if len(s.Keys) == MaxKeys || t.Place == token.InHidden {
		return false
	}
	for at := t.Key; ; at++ {
		slot := &s.slots[at%Key(len(s.slots))]
		if *slot == 0 {
			s.Keys = append(s.Keys, t.Key)
			*slot = uint16(len(s.Keys))
			return true
		}
		if s.Keys[*slot-1] == t.Key {
			return true
		}
	}
}

// Keys appends the keys of msg's distinct visible tokens to dst.
func Keys(dst []Key, msg *email.Message) []Key {
	var set KeySet
	for t := range token.Modern(msg) {
		if !set.Add(t) {
			break
		}
	}
	return append(dst, set.Keys...)
}
