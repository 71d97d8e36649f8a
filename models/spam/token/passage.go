package token

// A passage is a sentence or a paragraph, joined to the next until it has
// MinPassage words, and cut when it has MaxPassage. A Chinese character counts as a word.
const (
	MinPassage = 6
	MaxPassage = 30
)

// passage follows the passage that a scanner is in.
type passage struct {
	words int
	ended bool // a sentence or paragraph has ended since the last word
}

// notice looks at r, which stands just before text[next], for the end of a sentence or paragraph.
func (p *passage) notice(r rune, text string, next int) {
	switch r {
	case '!', '?', '。', '；':
		p.ended = true
	case '.':
		p.ended = p.ended || next == len(text) || text[next] <= ' '
	case '\n':
		for next < len(text) && text[next] <= ' ' && text[next] != '\n' {
			next++
		}
		p.ended = p.ended || next < len(text) && text[next] == '\n'
	}
}

// enter starts a new place, and with it a new passage.
func (s *scanner) enter(place Place) {
	s.token.Place, s.passage = place, passage{}
	s.token.Passage++
}

// countWord takes the next word into a passage, and reports whether it opened a new one.
// A symbol stays with the words before it, as the last two of "Now!!!" should.
func (s *scanner) countWord(class class) (opened bool) {
	p := &s.passage
	if opened = p.words >= MaxPassage || p.ended && p.words >= MinPassage && class != symbol; opened {
		s.token.Passage++
		p.words = 0
	}
	p.words, p.ended = p.words+1, p.ended && class == symbol
	return opened
}
