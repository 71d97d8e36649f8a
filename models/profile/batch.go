package profile

import (
	"encoding/binary"
	"iter"
	"slices"

	"bayeslab/models/spam"
)

const (
	hashSize   = hashBits / 8
	memberSize = 2 * hashSize

	// maxBatchTokens is the most tokens that a batch keeps; the rarest go first.
	maxBatchTokens = 1 << 18
	// maxTallyTokens is the most that are counted on the way, in 6 MB.
	maxTallyTokens = 2 * maxBatchTokens
)

// batch is messages of one label with their summed token counts. It stays in its
// file form, so that a large profile is quick to decode and encode.
type batch struct {
	label   spam.Label
	members []byte // for each message, its fingerprint and its own key
	tokens  int
	counts  []byte // for each token, in order of hash: varints of the step from the last hash and of the count
}

func (b *batch) size() int { return len(b.members) / memberSize }

// messages yields each member's fingerprint and its own key.
func (b *batch) messages() iter.Seq2[hash, hash] {
	return func(yield func(hash, hash) bool) {
		for member := range slices.Chunk(b.members, memberSize) {
			fingerprint := hash(binary.LittleEndian.Uint64(member)) & maxHash
			ownKey := hash(binary.LittleEndian.Uint64(member[memberSize-8:]) >> (64 - hashBits))
			if !yield(fingerprint, ownKey) {
				return
			}
		}
	}
}

// addCountsTo adds the batch's counts, times sign, to t.
func (b *batch) addCountsTo(t *tally, sign int) {
	token := hash(0)
	for rest := b.counts; len(rest) > 0; {
		step, stepSize := binary.Uvarint(rest)
		count, countSize := binary.Uvarint(rest[stepSize:])
		token, rest = token+hash(step), rest[stepSize+countSize:]
		t.add(token, sign*int(count))
	}
}

// openBatch is a batch that is still being counted.
type openBatch struct {
	label   spam.Label
	members []byte
	tally   *tally
}

func newOpenBatch(label spam.Label) *openBatch {
	return &openBatch{label: label, tally: newTally(0)}
}

// learn counts one message, whose keys are as spam.Keys gives them.
func (b *openBatch) learn(fingerprint hash, keys []spam.Key) {
	tokens, ownKey := keys[:len(keys)-1], keys[len(keys)-1]
	for _, h := range []hash{fingerprint, hashOf(ownKey)} {
		b.members = binary.LittleEndian.AppendUint64(b.members, uint64(h))[:len(b.members)+hashSize]
	}
	switch most := b.tally.used + len(tokens); {
	case most >= maxTallyTokens:
		b.tally.rebuild(maxTallyTokens, b.tally.commonest(maxBatchTokens))
	case most >= b.tally.room():
		b.tally.rebuild(min(8*most, maxTallyTokens), 1) // a sparse table is a quick one
	}
	b.tally.prefetch(tokens)
	for _, key := range tokens {
		b.tally.add(hashOf(key), 1)
	}
}

func (b *openBatch) close() batch {
	kept := b.tally.sorted(b.tally.commonest(maxBatchTokens))
	closed := batch{label: b.label, members: b.members, tokens: len(kept), counts: make([]byte, 0, hashSize*len(kept))}
	last := uint64(0)
	for _, slot := range kept {
		closed.counts = binary.AppendUvarint(closed.counts, slot>>countBits-last)
		closed.counts = binary.AppendUvarint(closed.counts, slot&maxCount)
		last = slot >> countBits
	}
	return closed
}

func hashOf(key spam.Key) hash { return hash(key) & maxHash }
