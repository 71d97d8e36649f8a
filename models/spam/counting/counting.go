// Package counting is the heart of training: one pass over labelled mail that counts
// each token in spam and in ham. For Graham's filter it is all of training.
//
//	model, err := counting.Words(examples, rules, nil).Model(rules)
//
// The command and the page's lab both train with it.
package counting

import (
	"cmp"
	"slices"

	"bayeslab/models/email"
	"bayeslab/models/spam"
	"bayeslab/models/spam/token"
)

// Example is a labelled message.
type Example struct {
	Message *email.Message
	Spam    bool
	Weight  float64 // how many times it counts in a "modern" model; 0 means once
}

// Progress is told how far each stage of the work has come. It may be nil.
type Progress = func(stage string, done, total int)

// Tally is what one pass over the examples finds.
type Tally struct {
	Terms     []Term // in order of appearance
	Documents []Document
	Messages  spam.Count
	spellings []byte // of all terms, end to end
}

// Term is a distinct token and its counts.
type Term struct {
	Occurrences  spam.Count
	Messages     spam.Count
	Kind         token.Kind
	wording      uint8
	size         uint8 // of its spelling
	start        int
	lastDocument int32 // 1 + the index of the latest that holds it
}

// Document is an example reduced to the indexes of its distinct terms.
type Document struct {
	Terms    []int32 // in reading order
	Passages []Extent
	Spam     bool
	Weight   float64
}

// Extent is a passage of a document.
type Extent struct {
	End   int // of its terms, which start where the previous passage's end
	Words int
}

// Words counts words. Of the rules, only how they cut a message matters here.
func Words(examples []Example, rules spam.Rules, progress Progress) *Tally {
	return count(examples, spam.GrahamWords, rules.Tokenizer(), progress)
}

// Passages counts the tokens of a "modern" model, passage by passage.
func Passages(examples []Example, progress Progress) *Tally {
	return count(examples, spam.Passages, token.Modern, progress)
}

func count(examples []Example, kind spam.Kind, tokens token.Tokenizer, progress Progress) *Tally {
	t, ids := &Tally{}, map[spam.Key]int32{}
	var terms []int32
	for i, example := range examples {
		terms = terms[:0]
		var passages []Extent
		passage := -1
		number := int32(len(t.Documents) + 1)
		for tok := range tokens(kind.Reads(example.Message)) {
			if tok.Place == token.InHidden {
				break
			}
			if tok.Passage != passage {
				passage, passages = tok.Passage, append(passages, Extent{End: len(terms)})
			}
			current := &passages[len(passages)-1]
			if tok.Kind == token.Bridge {
				continue
			} else if tok.Kind.IsWord() {
				current.Words++
			}
			id, seen := ids[tok.Key]
			if !seen {
				id = int32(len(t.Terms))
				ids[tok.Key] = id
				t.Terms = append(t.Terms, Term{start: len(t.spellings), size: uint8(len(tok.Text)), Kind: tok.Kind, wording: uint8(spam.Wording(tok))})
				t.spellings = append(t.spellings, tok.Text...)
			}
			term := &t.Terms[id]
			increment(&term.Occurrences, example.Spam)
			if term.lastDocument != number {
				term.lastDocument = number
				increment(&term.Messages, example.Spam)
				terms = append(terms, id)
				current.End++
			}
		}
		if len(terms) > 0 {
			t.Documents = append(t.Documents, Document{slices.Clone(terms), passages, example.Spam, cmp.Or(example.Weight, 1)})
			increment(&t.Messages, example.Spam)
		}
		if progress != nil {
			progress("counting", i+1, len(examples))
		}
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

// Recurs reports whether term is in enough messages to keep. What a few say is mostly
// noise, and may be private; but the smaller the tally, the less it can spare.
func (t *Tally) Recurs(term *Term, enough int) bool {
	return len(t.Documents) < 100 || term.Messages.Total() >= min(enough, 2+len(t.Documents)/1200)
}

// Spelling returns term's, which the caller must not change.
func (t *Tally) Spelling(term *Term) []byte { return t.spellings[term.start:][:term.size] }

// Word returns term for a model, with one of its counts.
func (t *Tally) Word(term *Term, c spam.Count) spam.Word {
	return spam.Word{Token: string(t.Spelling(term)), Spam: int(c.Spam), Ham: int(c.Ham)}
}

// Coverage estimates the share of a new message's wording that the known terms
// cover. A word of one message only does not count: had that message been new,
// the word would have been too.
func (t *Tally) Coverage(known []int32) float64 {
	covered, all := 0, 1
	for _, term := range t.Terms {
		all += int(term.wording) * term.Occurrences.Total()
	}
	for _, id := range known {
		if term := t.Terms[id]; term.Messages.Total() > 1 {
			covered += int(term.wording) * term.Occurrences.Total()
		}
	}
	return float64(covered) / float64(all)
}
