package spam

import (
	"encoding/binary"
	"math"
	"slices"
	"strings"

	"bayeslab/models/blob"
)

// Version 2 added the kind Passages and, at the end, any Rules that are not Graham's.
var format = blob.Format{Name: "blob:mail-model", Magic: "BLMM", Version: 2}

const (
	// A spelling is stored as the number of bytes that it shares with the one
	// before, then the rest. No token holds a byte this low, so it also ends the last.
	maxShared = 31
	// A token's two counts share a byte. What does not fit follows as a varint.
	fullNibble = 15
)

// A tuned token's log-odds are a signed byte, in steps of this size.
var logOddsStep = [...]float64{TunedWords: 1.0 / 8, Passages: 1.0 / 16}

// New returns a model of this kind that knows words, which were counted in
// so many messages and cover that share of their Wording. A "graham" model takes
// each probability from the counts.
func New(kind Kind, words []Word, messages Count, coverage float64) (*Model, error) {
	return build(kind, GrahamsRules(), words, messages, coverage)
}

// New returns a model of words that follows these rules. The arguments are those of the function New.
func (r Rules) New(words []Word, messages Count, coverage float64) (*Model, error) {
	if err := r.Check(); err != nil {
		return nil, err
	}
	return build(GrahamWords, r, words, messages, coverage)
}

func build(kind Kind, rules Rules, words []Word, messages Count, coverage float64) (*Model, error) {
	words = slices.SortedFunc(slices.Values(words), func(a, b Word) int { return strings.Compare(a.Token, b.Token) })
	return Decode(encode(kind, rules, words, messages, coverage))
}

// Encode returns the model as a file, without what it was Taught.
func (m *Model) Encode() []byte {
	return encode(m.kind, m.rules, slices.Collect(m.Taught(nil).Words()), m.messages, m.coverage)
}

// encode writes the words by columns, because like bytes together gzip best.
func encode(kind Kind, rules Rules, words []Word, messages Count, coverage float64) []byte {
	var spellings, weights, counts, overflows []byte
	nibble := func(count int) byte {
		if count >= fullNibble {
			overflows = binary.AppendUvarint(overflows, uint64(count-fullNibble))
		}
		return byte(min(count, fullNibble))
	}
	previous := ""
	for _, word := range words {
		shared := 0
		for shared < min(maxShared, len(previous), len(word.Token)) && previous[shared] == word.Token[shared] {
			shared++
		}
		previous = word.Token
		spellings = append(append(spellings, byte(shared)), word.Token[shared:]...)
		counts = append(counts, nibble(word.Spam)<<4|nibble(word.Ham))
		if kind != GrahamWords {
			steps := math.Round(LogOdds(word.P) / logOddsStep[kind])
			weights = append(weights, byte(int8(max(-math.MaxInt8, min(steps, math.MaxInt8)))))
		}
	}
	var header []byte
	for _, n := range []int{int(kind), int(messages.Spam), int(messages.Ham), int(math.Round(100 * coverage)), len(words), len(spellings)} {
		header = binary.AppendUvarint(header, uint64(n))
	}
	payload := slices.Concat(header, spellings, weights, counts, overflows)
	if rules != GrahamsRules() {
		payload = rules.Append(payload)
	}
	return format.Seal(payload)
}
