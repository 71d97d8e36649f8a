package token

import (
	"iter"
	"unicode/utf8"

	"bayeslab/models/email"
)

// Modern yields folded words, Chinese characters, numbers with every digit as 0,
// a few symbols, each pair of neighbours, and the sites that links point to.
func Modern(msg *email.Message) iter.Seq[*Token] {
	return func(yield func(*Token) bool) {
		s := &scanner{yield: yield}
		s.scan(InSubject, msg.Subject)
		s.scan(InText, msg.Text)
		s.enter(InLink)
		for i, link := range msg.Links {
			if i == 0 || link.Host != msg.Links[i-1].Host {
				s.emitSite(linkPrefix, link.Host, 0, 0)
			}
		}
		s.scan(InHidden, msg.Hidden)
	}
}

// scanner walks one text at a time.
type scanner struct {
	yield   func(*Token) bool
	stopped bool
	token   Token

	text       string
	alphabets  alphabets
	plainUntil int // no address starts before this offset

	// spelling is the previous token, a space, and from spelling[split:] the
	// current one: so it is also the spelling of their pair.
	spelling [4 * maxWord]byte
	split    int
	previous neighbour

	passage passage
}

// neighbour is what a token leaves behind for the next to pair with.
type neighbour struct {
	class class // gap when there is none
	start int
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
func (s *scanner) current() []byte { return s.spelling[s.split:s.split] }

func (s *scanner) breakPair() { s.previous.class = gap }

// emit yields the token spelled in the current buffer, then its pair.
func (s *scanner) emit(text []byte, class class, start, end int) {
	own, kind := roll(emptyHash, text), Sign
	if class == letter || class == ideograph {
		kind = Word
	}
	pairKind := Pair
	if s.countWord(class) {
		pairKind = Bridge
	}
	s.send(own, text, kind, start, end)

	// Numbers side by side are dates, times and phone numbers.
	if p := s.previous; p.class != gap && (p.class != digit || class != digit) {
		pair := s.spelling[:s.split+len(text)]
		if p.class == ideograph && class == ideograph {
			pair = append(pair[:s.split-1], text...) // Chinese has no spaces
			text = pair[s.split-1:]
		} else {
			p.hash = roll(p.hash, " ")
		}
		s.send(roll(p.hash, text), pair, pairKind, p.start, end)
	}
	s.split = copy(s.spelling[:], text) + 1
	s.spelling[s.split-1] = ' '
	s.previous = neighbour{class, start, own}
}

func (s *scanner) send(h hash, text []byte, kind Kind, start, end int) {
	t := &s.token
	t.Key, t.Text, t.Kind, t.Start, t.End = h.key(), text, kind, start, end
	s.stopped = s.stopped || !s.yield(t)
	t.Disguised = false
}
