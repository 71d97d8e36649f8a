package spam

import (
	"math"
	"slices"
	"strings"
	"sync"

	"bayeslab/models/spam/token"
)

// The constants of a passage's log-odds.
const (
	InnocentShare = 0.25 // of the passages of a spam, which read like those of good mail
	PassageSlack  = 5.0  // keeps a passage of two or three words from shouting
)

// PassageStrength scales the sum of the log-odds of a passage's tokens. The root
// allows for words that repeat one another's evidence.
//
//	strength = sum / √(words + PassageSlack)
func PassageStrength(sum float64, words int) float64 {
	return sum / math.Sqrt(float64(words)+PassageSlack)
}

// PassageLogOdds allows for spam that has innocent passages, by chance or as padding.
// So one that reads like good mail proves little, while one that reads like spam proves much.
//
//	odds = InnocentShare + (1 − InnocentShare) × e^strength
func PassageLogOdds(sum float64, words int) float64 {
	return math.Log(InnocentShare + (1-InnocentShare)*math.Exp(PassageStrength(sum, words)))
}

// Passage is a clue of a sentence or so, with its arithmetic.
type Passage struct {
	Place      token.Place
	Start, End int     // in its Place, in bytes; both 0 for the targets of links
	Length     int     // in words
	Terms      []Term  // its known tokens that no earlier passage holds
	Sum        float64 // of their log-odds
}

// LogOdds returns the passage's vote.
func (p *Passage) LogOdds() float64 { return PassageLogOdds(p.Sum, p.Length) }

// Term is a token's part in a passage.
type Term struct {
	Token      string
	LogOdds    float64
	Start, End int // in the passage's Place
	Taught     bool
}

// room is what reading passages needs. It is larger than most messages, so it is reused.
type room struct {
	terms   [2 * token.MaxPassage]Term
	counted tokenSet
}

var rooms = sync.Pool{New: func() any { return new(room) }}

// passages offers each passage as a clue. A token counts only in the first that holds it.
func (r *reading) passages(yield func(float64, func() Clue) bool) {
	room := rooms.Get().(*room)
	defer rooms.Put(room)
	counted := &room.counted
	counted.reset(r.model)
	current, number := Passage{Terms: room.terms[:0]}, 0
	describe := func() Clue { return r.clueOf(current) }
	offer := func() bool {
		if len(current.Terms) == 0 || len(r.struck.passages) > 0 && slices.Contains(r.struck.passages, describe().Token) {
			return true
		}
		logOdds := current.LogOdds()
		return !mayVote(current.Place, logOdds) || yield(logOdds, describe)
	}
	for batch := range token.ModernBatches(r.msg) {
		r.model.prefetch(batch)
		for i := range batch {
			t := &batch[i]
			if t.Kind == token.Bridge {
				continue
			}
			if t.Passage != number {
				if !offer() {
					return
				}
				current, number = Passage{Place: t.Place, Start: t.Start, Terms: current.Terms[:0]}, t.Passage
			}
			if t.Kind.IsWord() {
				current.Length, current.End = current.Length+1, t.End
			}
			if o := r.weigh(t); o.known && !r.struck.touches(t) && counted.add(t.Key, o.entry) {
				current.Terms = append(current.Terms, Term{r.model.spell(t, o.entry), o.logOdds, t.Start, t.End, o.taught})
				current.Sum += o.logOdds
			}
		}
	}
	offer()
}

func (r *reading) clueOf(p Passage) Clue {
	p.Terms = slices.Clone(p.Terms)
	clue := Clue{P: Probability(p.LogOdds()), Known: true, Hidden: p.Place == token.InHidden, Passage: &p}
	clue.Taught = slices.ContainsFunc(p.Terms, func(t Term) bool { return t.Taught })
	if p.Place == token.InLink {
		sites := make([]string, len(p.Terms))
		for i, term := range p.Terms {
			sites[i] = term.Token
		}
		clue.Token = strings.Join(sites, " ")
		return clue
	}
	text := p.Place.Of(r.msg)
	p.End = len(text) - len(strings.TrimLeft(text[p.End:], `.。)）”`))
	clue.Token = text[p.Start:p.End]
	return clue
}

// spell returns t's text, without a copy if the model holds it.
func (m *Model) spell(t *token.Token, e *entry) string {
	if e == &unknown {
		return string(t.Text)
	}
	return m.spelling(int(e.number))
}

// tokenSet is a set of tokens: a bit for each that the model was trained on, and a map for the few others.
type tokenSet struct {
	trained []uint64
	others  map[Key]bool
}

// reset empties the set, and fits it to m.
func (s *tokenSet) reset(m *Model) {
	s.trained, s.others = append(s.trained[:0], make([]uint64, len(m.entries)/64+1)...), map[Key]bool{}
}

func (s *tokenSet) add(key Key, e *entry) (isNew bool) {
	if e == &unknown {
		isNew, s.others[key] = !s.others[key], true
		return isNew
	}
	word, bit := &s.trained[e.number/64], uint64(1)<<(e.number%64)
	isNew, *word = *word&bit == 0, *word|bit
	return isNew
}
