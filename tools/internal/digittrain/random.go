package digittrain

import "math/rand/v2"

// dice is a source of chance. Each piece of work rolls its own, so that the
// order in which cores take the pieces does not matter.
type dice struct{ *rand.Rand }

// The purposes for which dice are rolled, which keep their sequences apart.
const (
	forPens = iota
	forShapes
	forScribbles
	forPairs
	forOrder
	forSamples
)

func diceFor(purpose, piece int) dice {
	const spread = 0x9E3779B97F4A7C15 // neighbouring seeds would start alike
	return dice{rand.New(rand.NewPCG(uint64(piece+1)*spread, uint64(purpose+1)*spread))}
}

func (d dice) between(low, high float64) float64 { return low + (high-low)*d.Float64() }
func (d dice) around(deviation float64) float64  { return deviation * d.NormFloat64() }
func (d dice) oneIn(n int) bool                  { return d.IntN(n) == 0 }
