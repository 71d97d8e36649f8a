package inktest

import (
	"math/rand/v2"
	"testing"

	"bayeslab/models/ink"
)

// Seeded returns a source of chance that is the same in every run.
func Seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

// Grid returns the grid of a drawing that must not be refused.
func Grid(t testing.TB, d ink.Drawing) *ink.Grid {
	t.Helper()
	grid, err := d.Grid()
	if err != nil {
		t.Fatal(err)
	}
	return &grid
}

// Difference returns the share of two grids' ink that they do not have in common.
func Difference(a, b ink.Grid) float64 {
	apart := 0
	for i := range a {
		apart += int(max(a[i], b[i]) - min(a[i], b[i]))
	}
	return float64(apart) / float64(a.Mass()+b.Mass())
}

// Percent returns how many in 100 of n trials succeed.
func Percent(n int, trial func(i int) bool) float64 {
	successes := 0
	for i := range n {
		if trial(i) {
			successes++
		}
	}
	return 100 * float64(successes) / float64(n)
}

// AtLeast logs a figure, and fails the test if it is below its target.
func AtLeast(t testing.TB, what string, got, want float64) {
	t.Helper()
	if t.Logf("%s: %.2f", what, got); !(got >= want) {
		t.Errorf("%s is below %.2f", what, want)
	}
}

// AtMost logs a figure, and fails the test if it is above its target.
func AtMost(t testing.TB, what string, got, want float64) {
	t.Helper()
	if t.Logf("%s: %.2f", what, got); !(got <= want) {
		t.Errorf("%s is above %.2f", what, want)
	}
}
