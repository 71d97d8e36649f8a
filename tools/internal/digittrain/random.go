package digittrain

import "math/rand/v2"

// rng is a random number generator. Each piece of work has its own, so that the
// order in which cores take the pieces does not matter.
type rng struct{ *rand.Rand }

// The purposes for which numbers are drawn, which keep their sequences apart.
const (
	forPens = iota
	forOutlines
	forScribbles
	forPairs
	forOrder
	forSamples
)

func rngFor(purpose, piece int) rng {
	const spread = 0x9E3779B97F4A7C15 // neighbouring seeds would start alike
	return rng{rand.New(rand.NewPCG(uint64(piece+1)*spread, uint64(purpose+1)*spread))}
}

func (r rng) between(low, high float64) float64 { return low + (high-low)*r.Float64() }
func (r rng) around(deviation float64) float64  { return deviation * r.NormFloat64() }
func (r rng) oneIn(n int) bool                  { return r.IntN(n) == 0 }
