package spam

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"bayeslab/models/email"
	"bayeslab/models/spam/token"
)

// Clue is one of the words or passages that decided a verdict.
type Clue struct {
	Token   string   // a word's spelling, or a passage's text
	P       float64  // the probability that a message with this clue is spam
	Running float64  // the message's P after this clue
	Known   bool     // the model or its owner has seen it
	Taught  bool     // its owner's lessons moved P
	Lesson  bool     // it is a lesson about this message or its like, and Token says which
	Hidden  bool     // it stands only in text that a reader would not see
	Passage *Passage // nil for a word
}

// repeats reports whether c is a word that is among the others already.
func (c *Clue) repeats(others []Clue) bool {
	return c.Passage == nil && slices.ContainsFunc(others, func(other Clue) bool { return other.Token == c.Token })
}

// Share is what one word, as a person would read it, adds to a passage.
type Share struct {
	Text       string // as it is written
	Token      string // as the model spells it
	LogOdds    float64
	Start, End int // in the passage's Place
}

// Shares divides a passage's Sum among its words, in reading order. A pair gives half
// to each of its words, so that nobody has to read "000.00 will". Chinese
// characters that lean the same way are joined, since one alone is seldom a word.
func (c *Clue) Shares() (shares []Share) {
	p := c.Passage
	if p == nil {
		return nil
	}
	if p.Place == token.InLink {
		for _, term := range p.Terms {
			shares = append(shares, Share{Text: term.Token, Token: term.Token, LogOdds: term.LogOdds})
		}
		return shares
	}
	for t := range token.Modern(&email.Message{Text: c.Token}) {
		if t.Kind.IsWord() {
			shares = append(shares, Share{Text: c.Token[t.Start:t.End], Token: string(t.Text), Start: p.Start + t.Start, End: p.Start + t.End})
		}
	}
	if len(shares) == 0 {
		return nil
	}
	last := 0
	for _, term := range p.Terms {
		for last < len(shares)-1 && shares[last].End < term.End {
			last++
		}
		first := last
		if first > 0 && shares[first].Start > term.Start {
			first--
		}
		shares[first].LogOdds += term.LogOdds / 2
		shares[last].LogOdds += term.LogOdds / 2
	}
	return joinChinese(shares)
}

// TellingTerms fills best with a passage's strongest terms, the strongest first and each
// spelled as it is written, and returns the part that it filled.
func (c *Clue) TellingTerms(best []Term) []Term {
	p, n := c.Passage, 0
	if p == nil {
		return nil
	}
	for i := range p.Terms {
		term, at := &p.Terms[i], n
		for at > 0 && math.Abs(best[at-1].LogOdds) < math.Abs(term.LogOdds) {
			at--
		}
		if at < len(best) {
			n = min(n+1, len(best))
			copy(best[at+1:n], best[at:])
			best[at] = *term
		}
	}
	if p.Place != token.InLink {
		for i, term := range best[:n] {
			best[i].Token = c.Token[term.Start-p.Start : term.End-p.Start]
		}
	}
	return best[:n]
}

func joinChinese(shares []Share) []Share {
	joined := shares[:0]
	for _, s := range shares {
		if n := len(joined); n > 0 {
			if run := &joined[n-1]; run.End == s.Start && isChinese(run.Text) && isChinese(s.Text) && run.LogOdds*s.LogOdds > 0 {
				run.Text, run.Token, run.LogOdds, run.End = run.Text+s.Text, run.Token+s.Token, run.LogOdds+s.LogOdds, s.End
				continue
			}
		}
		joined = append(joined, s)
	}
	return joined
}

func isChinese(word string) bool {
	return word != "" && word[0] >= utf8.RuneSelf && !strings.ContainsFunc(word, func(r rune) bool { return !unicode.Is(unicode.Han, r) })
}
