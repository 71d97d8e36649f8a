package mailtrain

import (
	"math/rand/v2"
	"slices"

	"bayeslab/models/spam/counting"
)

// An example is never shown the same way twice, so that no verdict comes to rest on a few tokens.
const (
	passagesKept = 0.8
	tokensKept   = 0.85

	// Some spam is padded with a run of ham, as spammers pad it.
	paddedShare               = 0.3
	leastPadding, mostPadding = 30, 180 // words
)

// example is a document as the passages that hold a feature.
type example struct {
	passages []passage
	spam     bool
}

// variations deals out examples, each as often as its weight asks.
type variations struct {
	all        []example
	cumulative []float64 // the weights, summed
	ham        []int     // indexes into all
	hamWeights []float64 // summed likewise
	rng        *rand.Rand

	// The memory of the variation in hand.
	passages []passage
	features []int32
}

func (t *tally) variations(features []feature, rng *rand.Rand) *variations {
	v := &variations{rng: rng}
	numbers := make([]int32, len(t.Terms)) // 1 + the index of each term's feature
	for i, f := range features {
		numbers[f.term] = int32(i + 1)
	}
	var total, hamTotal float64
	for i, d := range t.Documents {
		total += d.Weight
		v.all, v.cumulative = append(v.all, exampleOf(&d, numbers)), append(v.cumulative, total)
		if !d.Spam {
			hamTotal += d.Weight
			v.ham, v.hamWeights = append(v.ham, i), append(v.hamWeights, hamTotal)
		}
	}
	return v
}

func exampleOf(d *counting.Document, numbers []int32) example {
	e, features, from := example{spam: d.Spam}, make([]int32, 0, len(d.Terms)), 0
	for _, p := range d.Passages {
		start := len(features)
		for _, id := range d.Terms[from:p.End] {
			if number := numbers[id]; number > 0 {
				features = append(features, number-1)
			}
		}
		if from = p.End; len(features) > start {
			e.passages = append(e.passages, passage{features[start:], p.Words})
		}
	}
	return e
}

func (v *variations) draw(cumulative []float64) int {
	i, _ := slices.BinarySearch(cumulative, v.rng.Float64()*cumulative[len(cumulative)-1])
	return i
}

// next returns a variation on a random example, which is valid until the next call.
func (v *variations) next() example {
	e := v.all[v.draw(v.cumulative)]
	v.passages, v.features = v.passages[:0], v.features[:0]
	for len(v.passages) == 0 && len(e.passages) > 0 {
		for _, p := range e.passages {
			if v.rng.Float64() < passagesKept {
				v.add(p)
			}
		}
	}
	if e.spam && v.rng.Float64() < paddedShare {
		v.pad(v.all[v.ham[v.draw(v.hamWeights)]].passages)
	}
	return example{v.passages, e.spam}
}

func (v *variations) pad(ham []passage) {
	words, start := leastPadding+v.rng.IntN(mostPadding-leastPadding), v.rng.IntN(len(ham)+1)
	for i := 0; i < len(ham) && words > 0; i++ {
		p := ham[(start+i)%len(ham)]
		v.add(p)
		words -= p.words
	}
}

// add takes p into the variation, less some of its tokens.
func (v *variations) add(p passage) {
	start := len(v.features)
	var draws uint64 // of a byte each
	for i, feature := range p.features {
		if draws >>= 8; i%8 == 0 {
			draws = v.rng.Uint64()
		}
		if float32(uint8(draws)) < float32(256*tokensKept) {
			v.features = append(v.features, feature)
		}
	}
	v.passages = append(v.passages, passage{v.features[start:], p.words})
}
