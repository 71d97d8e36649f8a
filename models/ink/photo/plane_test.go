package photo

import (
	"testing"

	"pgregory.net/rapid"
)

func TestDilatedIsTheLargestInTheWindow(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := newPlane(rapid.IntRange(1, 30).Draw(t, "w"), rapid.IntRange(1, 30).Draw(t, "h"))
		copy(p.pix, rapid.SliceOfN(rapid.Uint8(), len(p.pix), len(p.pix)).Draw(t, "pixels"))
		radius := rapid.IntRange(0, 20).Draw(t, "radius")
		for i, got := range p.dilated(radius).pix {
			var want uint8
			for y := max(0, i/p.w-radius); y <= min(p.h-1, i/p.w+radius); y++ {
				for x := max(0, i%p.w-radius); x <= min(p.w-1, i%p.w+radius); x++ {
					want = max(want, p.row(y)[x])
				}
			}
			if got != want {
				t.Fatalf("pixel %d: got %d, want %d", i, got, want)
			}
		}
	})
}
