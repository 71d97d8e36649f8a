package mailtrain

import (
	"cmp"
	"slices"

	"bayeslab/models/spam"
	"bayeslab/models/spam/token"
)

// tally is what one pass over the examples finds.
type tally struct {
	terms     []term
	spellings []byte // of all terms, end to end
	documents []document
	messages  spam.Count
}

// term is a distinct token and its counts.
type term struct {
	start        int // of its spelling
	size         uint8
	kind         token.Kind
	wording      uint8
	lastDocument int32 // 1 + the index of the latest that holds it
	occurrences  spam.Count
	messages     spam.Count
}

// document is an example reduced to the indexes of its distinct terms.
type document struct {
	terms    []int32 // in reading order
	passages []extent
	spam     bool
	weight   float64
}

// extent is a passage of a document.
type extent struct {
	end   int // of its terms, which start where the previous passage's end
	words int
}

func count(examples []Example, kind spam.Kind, progress Progress) *tally {
	t, ids := &tally{}, map[spam.Key]int32{}
	var terms []int32
	for i, example := range examples {
		terms = terms[:0]
		var passages []extent
		passage := -1
		number := int32(len(t.documents) + 1)
		for tok := range kind.Tokenizer()(kind.Reads(example.Message)) {
			if tok.Place == token.InHidden {
				break
			}
			if tok.Passage != passage {
				passage, passages = tok.Passage, append(passages, extent{end: len(terms)})
			}
			current := &passages[len(passages)-1]
			if tok.Kind == token.Bridge {
				continue
			} else if tok.Kind.IsWord() {
				current.words++
			}
			id, seen := ids[tok.Key]
			if !seen {
				id = int32(len(t.terms))
				ids[tok.Key] = id
				t.terms = append(t.terms, term{start: len(t.spellings), size: uint8(len(tok.Text)), kind: tok.Kind, wording: uint8(spam.Wording(tok))})
				t.spellings = append(t.spellings, tok.Text...)
			}
			term := &t.terms[id]
			increment(&term.occurrences, example.Spam)
			if term.lastDocument != number {
				term.lastDocument = number
				increment(&term.messages, example.Spam)
				terms = append(terms, id)
				current.end++
			}
		}
		if len(terms) > 0 {
			t.documents = append(t.documents, document{slices.Clone(terms), passages, example.Spam, cmp.Or(example.Weight, 1)})
			increment(&t.messages, example.Spam)
		}
		progress("counting", i+1, len(examples))
	}
	return t
}

func increment(c *spam.Count, isSpam bool) {
	if isSpam {
		c.Spam++
	} else {
		c.Ham++
	}
}

// recurs reports whether term is in enough messages to keep. What a few say is mostly
// noise, and may be private; but the smaller the tally, the less it can spare.
func (t *tally) recurs(term *term, enough int) bool {
	return len(t.documents) < 100 || term.messages.Total() >= min(enough, 2+len(t.documents)/1200)
}

func (t *tally) spelling(term *term) []byte { return t.spellings[term.start:][:term.size] }

func (t *tally) word(term *term, c spam.Count) spam.Word {
	return spam.Word{Token: string(t.spelling(term)), Spam: int(c.Spam), Ham: int(c.Ham)}
}

// coverage estimates the share of a new message's wording that the known terms
// cover. A word of one message only does not count: had that message been new,
// the word would have been too.
func (t *tally) coverage(known []int32) float64 {
	covered, all := 0, 1
	for _, term := range t.terms {
		all += int(term.wording) * term.occurrences.Total()
	}
	for _, id := range known {
		if term := t.terms[id]; term.messages.Total() > 1 {
			covered += int(term.wording) * term.occurrences.Total()
		}
	}
	return float64(covered) / float64(all)
}
