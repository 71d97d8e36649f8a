package profile

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
)

// wordLike returns hashes that repeat as the words of mail do.
func wordLike(n int) []hash {
	zipf, hashes := rand.NewZipf(rand.New(rand.NewPCG(1, 2)), 1.05, 10, 1<<20), make([]hash, n)
	for i := range hashes {
		hashes[i] = hash(zipf.Uint64()*golden) & maxHash
	}
	return hashes
}

func tallyOf(hashes []hash) *tally {
	t := newTally(0)
	for _, h := range hashes {
		t.add(h, 1)
	}
	return t
}

func mapOf(hashes []hash) map[hash]int {
	counts := map[hash]int{}
	for _, h := range hashes {
		counts[h]++
	}
	return counts
}

func TestTallyAgainstAMap(t *testing.T) {
	hashes := wordLike(20_000)
	got := tallyOf(hashes)
	if !maps.Equal(maps.Collect(got.all()), mapOf(hashes)) {
		t.Error("the counts differ")
	}
	if sorted := got.sorted(1); len(sorted) != got.used || !slices.IsSorted(sorted) {
		t.Error("the slots are not in order")
	}
}

func BenchmarkTally(b *testing.B) {
	hashes := wordLike(1_500_000)
	b.Run("tally", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			tallyOf(hashes)
		}
	})
	b.Run("map", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			mapOf(hashes)
		}
	})
}

func BenchmarkSorted(b *testing.B) {
	counted := tallyOf(wordLike(1_500_000))
	b.Run("radix", func(b *testing.B) {
		for b.Loop() {
			counted.sorted(1)
		}
	})
	b.Run("slices.Sort", func(b *testing.B) {
		for b.Loop() {
			slices.Sort(slices.DeleteFunc(slices.Clone(counted.slots), func(slot uint64) bool { return slot == 0 }))
		}
	})
}
