package profile

import (
	"encoding/binary"
	"iter"
	"slices"

	"bayeslab/models/pause"
	"bayeslab/models/profile/outline"
	"bayeslab/models/spam"
)

const (
	hashSize   = hashBits / 8
	memberSize = 2 * hashSize

	// maxBatchTokens is the most tokens that a batch keeps; the rarest go first.
	maxBatchTokens = 1 << 18
	// maxTallyTokens is the most that are counted on the way, in 6 MB.
	maxTallyTokens = 2 * maxBatchTokens
	// maxOutlines is how many of its messages a batch knows copies of: the last that it learned.
	maxOutlines = 1000
)

// batch is messages of one label with their summed token counts. Its long columns
// stay in their file form, so that a large profile is quick to decode and encode.
type batch struct {
	lesson   LessonID
	label    spam.Label
	members  []byte // for each message, its identity's body and keySum
	headings []byte // for each message, its identity's heading; empty if it was taught in version 1
	tokens   int
	counts   []byte            // for each token, in order of hash: varints of the step from the last hash and of the count
	outlines []outline.Outline // of the last members
}

func (b *batch) size() int { return len(b.members) / memberSize }

func (b *batch) member(i int) identity {
	id := identity{body: hashAt(b.members, 2*i), keySum: hashAt(b.members, 2*i+1), heading: unrecorded}
	if len(b.headings) > 0 {
		id.heading = hashAt(b.headings, i)
	}
	return id
}

func hashAt(column []byte, i int) hash {
	field := column[i*hashSize:][:hashSize]
	return hash(binary.LittleEndian.Uint32(field)) | hash(field[4])<<32
}

func appendHash(column []byte, h hash) []byte {
	return append(binary.LittleEndian.AppendUint32(column, uint32(h)), byte(h>>32))
}

// tokenCounts yields each token, with the number of members that hold it.
func (b *batch) tokenCounts() iter.Seq2[hash, int] {
	return func(yield func(hash, int) bool) {
		token := hash(0)
		for rest := b.counts; len(rest) > 0; {
			pause.After(1)
			step, stepSize := binary.Uvarint(rest)
			count, countSize := binary.Uvarint(rest[stepSize:])
			if token, rest = token+hash(step), rest[stepSize+countSize:]; !yield(token, int(count)) {
				return
			}
		}
	}
}

// addCountsTo adds the batch's counts, times sign, to t.
func (b *batch) addCountsTo(t *tally, sign int) {
	for token, count := range b.tokenCounts() {
		t.add(token, sign*count)
	}
}

// lastOutlines returns the outlines of the last members. Version 1 had none, but
// the counts of a lone message are its tokens.
func (b *batch) lastOutlines() []outline.Outline {
	if len(b.headings) > 0 || b.size() > 1 {
		return b.outlines
	}
	jumbled := outline.Outline{IsJumbled: true}
	for token := range b.tokenCounts() {
		jumbled.Pairs = append(jumbled.Pairs, outline.Mark(token))
	}
	return []outline.Outline{jumbled}
}

// openBatch is a batch that is still being counted.
type openBatch struct {
	batch
	tally *tally
}

func newOpenBatch(label spam.Label) *openBatch {
	return &openBatch{batch{label: label}, newTally(0)}
}

// learn counts one message.
func (b *openBatch) learn(id identity, d *digest) {
	b.members = appendHash(appendHash(b.members, id.body), id.keySum)
	b.headings = appendHash(b.headings, id.heading)

	var spare outline.Outline
	if len(b.outlines) == maxOutlines {
		spare, b.outlines = b.outlines[0], b.outlines[1:]
	}
	b.outlines = append(b.outlines, outline.Outline{Pairs: append(spare.Pairs[:0], d.outline.Pairs...), Sites: slices.Clone(d.outline.Sites)})

	switch most := b.tally.used + len(d.Keys); {
	case most >= maxTallyTokens:
		b.tally.rebuild(maxTallyTokens, b.tally.commonest(maxBatchTokens))
	case most >= b.tally.room():
		b.tally.rebuild(min(8*most, maxTallyTokens), 1) // a sparse table is a quick one
	}
	b.tally.prefetch(d.Keys)
	for _, key := range d.Keys {
		b.tally.add(hashOf(key), 1)
	}
}

func (b *openBatch) close() batch {
	kept, closed := b.tally.sorted(b.tally.commonest(maxBatchTokens)), b.batch
	closed.tokens, closed.counts = len(kept), make([]byte, 0, hashSize*len(kept))
	last := uint64(0)
	for _, slot := range kept {
		closed.counts = binary.AppendUvarint(closed.counts, slot>>countBits-last)
		closed.counts = binary.AppendUvarint(closed.counts, slot&maxCount)
		last = slot >> countBits
	}
	return closed
}

func hashOf(key spam.Key) hash { return hash(key) & maxHash }
