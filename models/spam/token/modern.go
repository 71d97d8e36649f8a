package token

import (
	"iter"
	"sync"
	"unicode/utf8"

	"bayeslab/models/email"
)

// Modern yields folded words, Chinese characters, numbers with every digit as 0,
// a few symbols, each pair of neighbours, and the sites that links point to.
func Modern(msg *email.Message) iter.Seq[*Token] {
	return func(yield func(*Token) bool) {
		for batch := range ModernBatches(msg) {
			for i := range batch {
				if !yield(&batch[i]) {
					return
				}
			}
		}
	}
}

// MaxBatch is the most tokens in a batch.
const MaxBatch = 128

// ModernBatches yields Modern's tokens many at a time. A batch is valid only until the next.
func ModernBatches(msg *email.Message) iter.Seq[[]Token] {
	return func(yield func([]Token) bool) {
		room := rooms.Get().(*room)
		defer rooms.Put(room)
		s := &scanner{yield: yield, room: room}
		s.scan(InSubject, msg.Subject)
		s.scan(InText, msg.Text)
		s.enter(InLink)
		for i, link := range msg.Links {
			if i == 0 || link.Host != msg.Links[i-1].Host {
				s.emitSite(linkPrefix, link.Host, 0, 0)
			}
		}
		s.scan(InHidden, msg.Hidden)
		s.flush()
	}
}

// room holds a batch. It is larger than most messages, so it is reused.
type room struct {
	batch [MaxBatch]Token
	// spelling has the batch's words with a space after each, so it also spells their pairs.
	spelling [1024]byte
}

var rooms = sync.Pool{New: func() any { return new(room) }}

// scanner walks one text at a time.
type scanner struct {
	yield   func([]Token) bool
	stopped bool
	token   Token // the Place, Passage and Disguised of the next

	*room
	sent, spelled int // how much of batch and of spelling is in use

	text       string
	alphabets  alphabets
	plainUntil int // no address starts before this offset

	previous neighbour
	passage  passage
}

// neighbour is what a token leaves behind for the next to pair with.
type neighbour struct {
	class class // gap when there is none
	start int
	size  int // of its spelling
	hash  hash
}

func (s *scanner) scan(place Place, text string) {
	s.enter(place)
	s.text, s.alphabets, s.plainUntil = text, alphabets{}, 0
	s.breakPair()
	for at := 0; at < len(text) && !s.stopped; {
		class, r, size := classAt(text, at)
		switch class {
		case letter, digit:
			size = s.word(at) - at
		case ideograph, symbol:
			s.emit(utf8.AppendRune(s.current(), r), class, at, at+size)
		case stop:
			s.breakPair()
		}
		if r != ' ' && class != letter {
			s.passage.notice(r, text, at+size)
		}
		at += size
	}
}

// current returns the empty buffer in which the next token is spelled.
func (s *scanner) current() []byte { return s.spelling[s.spelled:s.spelled] }

func (s *scanner) breakPair() { s.previous.class = gap }

// emit sends the token spelled in the current buffer, then its pair.
func (s *scanner) emit(text []byte, class class, start, end int) {
	p := &s.previous
	pairFrom, opening := s.spelled-p.size-len(" "), p.hash.with(' ')
	if p.class == ideograph && class == ideograph { // Chinese has no spaces
		s.spelled--
		text, opening = append(s.current(), text...), p.hash
	}
	own, pair := rollBoth(emptyHash, opening, text)
	kind, pairKind := Sign, Pair
	if class == letter || class == ideograph {
		kind = Word
	}
	if s.countWord(class) {
		pairKind = Bridge
	}
	s.spelled += len(text)
	s.send(own, text, kind, start, end)

	// Numbers side by side are dates, times and phone numbers.
	if p.class != gap && (p.class != digit || class != digit) {
		s.send(pair, s.spelling[pairFrom:s.spelled], pairKind, p.start, end)
	}
	*p = neighbour{class, start, len(text), own}
	if s.isFull() {
		s.flush()
		s.spelled = copy(s.spelling[:], text)
	}
	s.spelling[s.spelled] = ' '
	s.spelled++
}

// send adds a token to the batch.
func (s *scanner) send(h hash, text []byte, kind Kind, start, end int) {
	t := &s.batch[s.sent]
	t.Key, t.Text, t.Kind, t.Start, t.End = h.key(), text, kind, start, end
	t.Place, t.Passage, t.Disguised = s.token.Place, s.token.Passage, s.token.Disguised
	s.sent, s.token.Disguised = s.sent+1, false
}

// isFull reports whether the batch may lack room for a word and its pair, or a site and its ending.
func (s *scanner) isFull() bool {
	return s.sent+2 > len(s.batch) || s.spelled+2*(len(linkPrefix)+maxSite) >= len(s.spelling)
}

// flush yields the batch, and starts another.
func (s *scanner) flush() {
	s.stopped = s.stopped || !s.yield(s.batch[:s.sent])
	s.sent, s.spelled = 0, 0
}
