package profile

import (
	"iter"
	"runtime"

	"bayeslab/models/spam"
)

// hash is a token's or a message's hash, cut to hashBits. Among a million
// tokens, one look-up in a million meets a stranger's count.
type hash uint64

const (
	hashBits  = 40
	maxHash   = 1<<hashBits - 1
	countBits = 64 - hashBits
	maxCount  = 1<<countBits - 1
)

// golden is 2⁶⁴ over the golden ratio. Multiplying by it scatters neighbours, which a file could hold in any number.
const golden = 0x9e3779b97f4a7c15

// tally counts hashes in an open-addressed table. A slot packs a hash above its
// count, so it takes a third of a map's memory. BenchmarkTally compares their speed.
type tally struct {
	slots []uint64 // 0 is empty
	used  int
}

// newTally returns a tally with room for size hashes.
func newTally(size int) *tally { return &tally{slots: make([]uint64, size+size/2+3)} }

// room returns how many hashes fill the table.
func (t *tally) room() int { return len(t.slots) * 2 / 3 }

// home returns where the search for h starts.
func (t *tally) home(h hash) uint64 {
	return (uint64(h) * golden >> 32) * uint64(len(t.slots)) >> 32
}

// prefetch brings the keys' slots into the processor's cache. With no branch
// between them the loads overlap, where adding would wait for each in turn.
func (t *tally) prefetch(keys []spam.Key) {
	var loaded uint64
	for _, key := range keys {
		loaded |= t.slots[t.home(hashOf(key))]
	}
	runtime.KeepAlive(loaded)
}

// slot returns the slot that holds h, or the empty one where h belongs.
func (t *tally) slot(h hash) *uint64 {
	for at := t.home(h); ; {
		if slot := &t.slots[at]; *slot == 0 || hash(*slot>>countBits) == h {
			return slot
		}
		if at++; at == uint64(len(t.slots)) {
			at = 0
		}
	}
}

func (t *tally) count(h hash) int { return int(*t.slot(h) & maxCount) }

// add changes h's count by n, which may be negative, within 0 and maxCount.
func (t *tally) add(h hash, n int) {
	slot := t.slot(h)
	if *slot != 0 {
		*slot = uint64(h)<<countBits | uint64(min(max(int(*slot&maxCount)+n, 0), maxCount))
	} else if n > 0 {
		*slot = uint64(h)<<countBits | uint64(min(n, maxCount))
		if t.used++; t.used >= t.room() {
			t.rebuild(2*t.used, 1)
		}
	}
}

// all yields each hash that has a count, in no useful order.
func (t *tally) all() iter.Seq2[hash, int] {
	return func(yield func(hash, int) bool) {
		for _, slot := range t.slots {
			if slot&maxCount != 0 && !yield(hash(slot>>countBits), int(slot&maxCount)) {
				return
			}
		}
	}
}

// rebuild moves the hashes counted at least least times to a table with room for size.
func (t *tally) rebuild(size, least int) {
	old := t.slots
	*t = *newTally(size)
	for _, slot := range old {
		if int(slot&maxCount) >= least {
			*t.slot(hash(slot >> countBits)) = slot
			t.used++
		}
	}
}

// commonest returns a low count that at most limit of the hashes reach.
func (t *tally) commonest(limit int) (least int) {
	for least = 1; ; least += 1 + least/4 {
		reach := 0
		for _, slot := range t.slots {
			if int(slot&maxCount) >= least {
				reach++
			}
		}
		if reach <= limit {
			return least
		}
	}
}

// sorted returns the slots counted at least least times, in order of hash.
func (t *tally) sorted(least int) []uint64 {
	slots := make([]uint64, 0, t.used)
	for _, slot := range t.slots {
		if int(slot&maxCount) >= least {
			slots = append(slots, slot)
		}
	}
	// A radix sort; BenchmarkSorted compares it with slices.Sort.
	const digitBits, digits = 10, 1 << 10
	spare := make([]uint64, len(slots))
	for shift := countBits; shift < 64; shift += digitBits {
		var starts [digits + 1]int
		for _, slot := range slots {
			starts[slot>>shift%digits+1]++
		}
		for digit := range digits {
			starts[digit+1] += starts[digit]
		}
		for _, slot := range slots {
			start := &starts[slot>>shift%digits]
			spare[*start] = slot
			*start++
		}
		slots, spare = spare, slots
	}
	return slots
}
