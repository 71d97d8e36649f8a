package spam

import (
	"encoding/binary"
	"math"

	"bayeslab/models/blob"
	"bayeslab/models/say"
	"bayeslab/models/spam/token"
)

// Rules are the choices that Graham made in "A Plan for Spam". A model of words
// may be trained with others, and its file then carries them.
type Rules struct {
	Clues      int     // how many tokens decide
	Highest    bool    // they are those of the highest p, not those farthest from 0.5
	Threshold  float64 // a message is spam above it
	UnknownP   float64 // the probability of a word never seen
	HamWeight  float64 // how many times a use in ham counts
	LeastCount int     // a word is unknown until it has counted so many times
	Chinese    bool    // Chinese, which has no spaces, is cut into characters and pairs
}

// GrahamsRules returns the rules of 2002, by which every shipped model judges.
func GrahamsRules() Rules {
	return Rules{Clues: MaxClues, Threshold: Threshold, UnknownP: UnknownP, HamWeight: 2, LeastCount: 5}
}

// The limits of the rules.
const (
	MostClues = 100
	mostCount = 100
)

// Check says which rule is out of range, if any.
func (r Rules) Check() error {
	switch {
	case r.Clues < 1 || r.Clues > MostClues:
		return say.Error("rules:clues", MostClues)
	case !(0 <= r.Threshold && r.Threshold < 1):
		return say.Error("rules:threshold")
	case !(0.01 <= r.UnknownP && r.UnknownP <= 0.99):
		return say.Error("rules:unknown")
	case !(0.1 <= r.HamWeight && r.HamWeight <= 10):
		return say.Error("rules:ham-weight")
	case r.LeastCount < 1 || r.LeastCount > mostCount:
		return say.Error("rules:least-count", mostCount)
	}
	return nil
}

// Tokenizer returns what cuts a message into words under these rules.
func (r Rules) Tokenizer() token.Tokenizer {
	if r.Chinese {
		return token.GrahamWithChinese
	}
	return token.Graham
}

// Append writes the rules for ReadRules.
func (r Rules) Append(data []byte) []byte {
	bit := map[bool]uint64{true: 1}
	for _, n := range []uint64{
		uint64(r.Clues), bit[r.Highest], math.Float64bits(r.Threshold), math.Float64bits(r.UnknownP),
		math.Float64bits(r.HamWeight), uint64(r.LeastCount), bit[r.Chinese],
	} {
		data = binary.AppendUvarint(data, n)
	}
	return data
}

// ReadRules fails the reader unless it holds rules that are in range.
func ReadRules(r *blob.Reader) Rules {
	float := func() float64 { return math.Float64frombits(r.Uint(math.MaxUint64)) }
	rules := Rules{
		Clues: int(r.Uint(MostClues)), Highest: r.Uint(1) == 1, Threshold: float(), UnknownP: float(),
		HamWeight: float(), LeastCount: int(r.Uint(mostCount)), Chinese: r.Uint(1) == 1,
	}
	if rules.Check() != nil {
		r.Fail()
	}
	return rules
}

// WithThreshold returns m with another threshold. It copies nothing.
func (m *Model) WithThreshold(threshold float64) *Model {
	moved := *m
	moved.rules.Threshold = threshold
	return &moved
}
