package spam

import (
	"encoding/binary"
	"math"
	"slices"
	"strings"

	"bayeslab/models/blob"
)

var format = blob.Format{Name: "mail model", Magic: "BLMM", Version: 1}

// A "modern" token's log-odds are stored as a signed byte, in steps of this size.
const logOddsStep = 1.0 / 16

// maxSpelling bounds a token's bytes, so a small file cannot unfold into a huge one.
const maxSpelling = 255

// New returns a model of the named kind that knows words, which were counted in
// so many messages and cover that share of their Wording. A "graham" model takes
// each probability from the counts.
func New(name string, words []Word, messages Count, coverage float64) (*Model, error) {
	if _, err := Tokenizer(name); err != nil {
		return nil, err
	}
	words = slices.SortedFunc(slices.Values(words), func(a, b Word) int { return strings.Compare(a.Token, b.Token) })
	return Decode(encode(name, words, messages, coverage))
}

// Encode returns the model as a file, without what it was Taught.
func (m *Model) Encode() []byte {
	return encode(m.name, slices.Collect(m.Taught(nil).Words()), m.messages, m.coverage)
}

// encode writes the words by columns, because like bytes together gzip best.
func encode(name string, words []Word, messages Count, coverage float64) []byte {
	var shared, suffixes, weights, spams, hams []byte
	previous := ""
	for _, word := range words {
		n := 0
		for n < len(previous) && n < len(word.Token) && previous[n] == word.Token[n] {
			n++
		}
		previous = word.Token
		shared = append(shared, byte(n))
		suffixes = append(append(suffixes, word.Token[n:]...), '\n')
		spams = binary.AppendUvarint(spams, uint64(word.Spam))
		hams = binary.AppendUvarint(hams, uint64(word.Ham))
		if name != "graham" {
			steps := math.Round(LogOdds(word.P) / logOddsStep)
			weights = append(weights, byte(int8(max(-math.MaxInt8, min(steps, math.MaxInt8)))))
		}
	}
	var header []byte
	for _, n := range []int{slices.Index(Names, name), int(messages.Spam), int(messages.Ham), int(math.Round(100 * coverage)), len(words), len(suffixes)} {
		header = binary.AppendUvarint(header, uint64(n))
	}
	return format.Seal(slices.Concat(header, suffixes, shared, weights, spams, hams))
}
