package spam

import (
	"sync"

	"bayeslab/models/email"
	"bayeslab/models/spam/token"
)

// Key is a stable hash of a token. It does not depend on any trained model, so a
// profile holds no text and outlives retraining.
type Key = token.Key

// MaxKeys is the most that is learned from one message: its first few pages.
const MaxKeys = 4096

// keySet is an open-addressed set, at most half full.
type keySet [2 * MaxKeys]Key

var keySets = sync.Pool{New: func() any { return new(keySet) }}

func (s *keySet) add(key Key) (added bool) {
	for at := key; ; at++ {
		if slot := &s[at%Key(len(s))]; *slot == 0 || *slot == key {
			added, *slot = *slot != key, key
			return added
		}
	}
}

// Keys appends what a lesson counts: the keys of msg's distinct visible tokens
// and, last, their sum, which stands for the message itself. A message without
// tokens has no keys.
func Keys(dst []Key, msg *email.Message) []Key {
	seen := keySets.Get().(*keySet)
	defer keySets.Put(seen)
	clear(seen[:])

	// Starting above zero keeps a one-word message apart from its word.
	start, sum := len(dst), Key(1)
	for t := range token.Modern(msg) {
		if len(dst)-start == MaxKeys-1 || t.Place == token.InHidden {
			break
		}
		if seen.add(t.Key) {
			dst, sum = append(dst, t.Key), sum+t.Key
		}
	}
	if len(dst) == start {
		return dst
	}
	return append(dst, sum)
}
