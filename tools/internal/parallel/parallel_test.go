package parallel

import (
	"sync/atomic"
	"testing"
)

func upTo(n int, taken *atomic.Int64) func(func(int) bool) {
	return func(yield func(int) bool) {
		for i := 0; i < n && yield(i); i++ {
			taken.Add(1)
		}
	}
}

func TestMapKeepsTheOrder(t *testing.T) {
	const items = 50*runLength + 7
	next := 0
	for square := range Map(upTo(items, new(atomic.Int64)), func(i int) int { return i % 9 * 5000 }, func(i int) int { return i * i }) {
		if square != next*next {
			t.Fatalf("result %d is %d", next, square)
		}
		next++
	}
	if next != items {
		t.Errorf("got %d results", next)
	}
}

func TestMapReadsLittleAheadOfLargeItems(t *testing.T) {
	var taken atomic.Int64
	for i := range Map(upTo(100, &taken), func(int) int { return 2 * bytesInFlight }, func(i int) int { return i }) {
		if ahead := int(taken.Load()) - i; ahead > 2 {
			t.Fatalf("%d items are held at once", ahead)
		}
		if i == 50 {
			break
		}
	}
}

func TestMapTakesEachResultThroughTheStepsInOrder(t *testing.T) {
	double, addOne := func(n *int) { *n *= 2 }, func(n *int) { *n++ }
	next := 0
	for n := range Map(upTo(3*runLength, new(atomic.Int64)), func(int) int { return 1 }, func(i int) *int { return &i }, double, addOne) {
		if *n != 2*next+1 {
			t.Fatalf("result %d is %d", next, *n)
		}
		next++
	}
}
