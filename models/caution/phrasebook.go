package caution

import (
	"iter"
	"strings"
	"sync"
	"unicode/utf8"
)

// phrasebook finds every phrase of the tables in one pass over a text.
//
// A phrase is known by a rolling hash of its words. The book holds that hash
// for each phrase and for each opening of one, so a reader follows a run of
// words for only as long as it can still become a phrase.
type phrasebook struct {
	// An open hash table, whose slots hold a phrase's hash with the index of its meaning
	// in the low bits. Every word of every message is looked up here: see BenchmarkRead.
	slots    [1 << slotBits]phrase
	filter   [1 << filterBits / 64]uint64 // a bit for each slot in use, which turns most runs away without leaving the cache
	meanings []meaning
	indexes  map[meaning]phrase

	traditional [1 << 16 / 64]uint64 // a bit for each key of simplified
	simplified  map[rune]rune
}

const (
	filterBits = 18
	slotBits   = 16
	indexMask  = 1<<12 - 1
)

// phrase is the hash of a run of words. The empty run is 0.
type phrase uint64

func (p phrase) then(w word) phrase { return (p<<5 | p>>59 ^ phrase(w)) * 0x9e3779b97f4a7c15 }

// meaning is what a run of words says, and how it bears on the words after it.
type meaning struct {
	cue
	role
}

// isWhole reports whether the run is a phrase, rather than only the opening of one.
func (m meaning) isWhole() bool { return m.cue != 0 || m.role&^goesOn != 0 }

// simplify returns the simplified form of a Chinese character that the tables use.
func (b *phrasebook) simplify(r rune) rune {
	if b.traditional[r/64]&(1<<(r%64)) != 0 {
		return b.simplified[r]
	}
	return r
}

// slot returns the slot that holds p, or the empty one where it belongs.
func (b *phrasebook) slot(p phrase) *phrase {
	for i := uint16(p >> (64 - slotBits)); ; i++ {
		if slot := &b.slots[i]; *slot == 0 || (*slot^p)&^indexMask == 0 {
			return slot
		}
	}
}

func (p phrase) bit() (index int, mask uint64) {
	return int(p >> (64 - filterBits + 6)), 1 << (p >> (64 - filterBits) % 64)
}

func (b *phrasebook) find(p phrase) meaning {
	if index, mask := p.bit(); b.filter[index]&mask == 0 {
		return meaning{}
	}
	return b.meanings[*b.slot(p)&indexMask]
}

// mark adds to what p means.
func (b *phrasebook) mark(p phrase, m meaning) {
	index, mask := p.bit()
	b.filter[index] |= mask
	slot := b.slot(p)
	old := b.meanings[*slot&indexMask]
	if m = (meaning{old.cue | m.cue, old.role | m.role}); m == old {
		return
	}
	if b.indexes[m] == 0 {
		b.indexes[m], b.meanings = phrase(len(b.meanings)), append(b.meanings, m)
	}
	*slot = p&^indexMask | b.indexes[m]
}

// phrases is a table of the ways to say each cue. Commas and line ends separate
// the phrases. Within one, spaces separate the places, "|" separates the choices
// for a place, and "?" after a place lets it be left out. A hyphen joins several
// English words into one choice. So
//
//	new bank|banking? details|sort-code
//
// stands for six phrases, from "new bank details" to "new sort code". Letter case,
// apostrophes and a final s make no difference, and the filler words are passed over.
type phrases map[cue]string

var book = sync.OnceValue(newPhrasebook)

func newPhrasebook() *phrasebook {
	b := &phrasebook{meanings: []meaning{{}}, indexes: map[meaning]phrase{}, simplified: map[rune]rune{}}
	for pair := range strings.FieldsSeq(traditional) {
		old, size := utf8.DecodeRuneInString(pair)
		b.traditional[old/64] |= 1 << (old % 64)
		b.simplified[old], _ = utf8.DecodeRuneInString(pair[size:])
	}
	for _, table := range []phrases{english, chinese} {
		for cue, list := range table {
			b.addAll(list, meaning{cue: cue})
		}
	}
	for role, list := range grammar {
		b.addAll(list, meaning{role: role})
	}
	return b
}

func patterns(list string) iter.Seq[string] {
	return strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' || r == '\n' })
}

func (b *phrasebook) addAll(list string, m meaning) {
	for pattern := range patterns(list) {
		b.add(pattern, m)
	}
}

// add enters every phrase that pattern stands for.
func (b *phrasebook) add(pattern string, m meaning) {
	openings := []phrase{0}
	var buffer [8]word
	for place := range strings.FieldsSeq(pattern) {
		var longer []phrase
		place, isOptional := strings.CutSuffix(place, "?")
		if isOptional {
			longer = append(longer, openings...)
		}
		for choice := range strings.SplitSeq(place, "|") {
			words := wordsOf(choice, buffer[:0])
			for _, p := range openings {
				for _, w := range words {
					if p != 0 {
						b.mark(p, meaning{role: goesOn})
					}
					p = p.then(w)
				}
				longer = append(longer, p)
			}
		}
		openings = longer
	}
	for _, p := range openings {
		if p != 0 {
			b.mark(p, m)
		}
	}
}
