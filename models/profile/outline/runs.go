package outline

import "bayeslab/models/email"

// A run is a stretch of pairs that only one of two messages has. It grows by one for
// each such pair and shrinks by healing for each shared one, so that a chance "of
// the" does not end it, and scattered edits never add up to one.
const healing = 2

// limit is how long two runs in one place must be, in pairs, to say different things.
type limit struct{ together, each int }

// opening is how many shared pairs a greeting may have.
const opening = 6

// These were chosen on training mail. A message's own words come first unless a
// banner stands above them, so the opening is held to the stricter limit.
var (
	inOpening    = limit{together: 9, each: 2}
	afterOpening = limit{together: 13, each: 5}
)

func (l limit) isReached(gained, lost int) bool {
	return gained+lost >= l.together && min(gained, lost) >= l.each
}

// compare walks through the suspect and a lesson, whose pairs are in taught, one
// shared pair at a time. It follows the run that the suspect has gained and the
// run that it has lost, and returns the longest gained.
func (s *Suspect) compare(lesson *Outline, taught *set) (added email.Span, saysOtherwise bool) {
	var gained, lost, longest, start int
	least, rest := inOpening, lesson.Pairs
	for at, shared := 0, 0; at <= len(s.Pairs); at, shared = at+1, shared+1 {
		for ; at < len(s.Pairs) && !taught.has(s.Pairs[at]); at++ {
			if gained++; gained == 1 {
				start = s.spans[at].Start
			}
			if gained > longest {
				longest, added = gained, email.Span{Start: start, End: s.spans[at].End}
			}
		}
		for ; len(rest) > 0 && !s.tokens.has(rest[0]); rest = rest[1:] {
			lost++
		}
		if at == len(s.Pairs) {
			lost += len(rest) - s.tokens.count(rest)
		}
		rest = rest[min(1, len(rest)):]

		if shared == opening {
			least = afterOpening
		}
		if !lesson.IsJumbled && least.isReached(gained, lost) {
			return added, true
		}
		// However long a run was, it is over after a few shared pairs.
		gained, lost = max(0, min(gained, least.together)-healing), max(0, min(lost, least.together)-healing)
	}
	// Where the order is not known, all that was lost may have stood beside the
	// longest gain. About half of the lost tokens are pairs.
	lost = (len(lesson.Pairs) - s.tokens.count(lesson.Pairs)) / 2
	return added, lesson.IsJumbled && limit{inOpening.together, afterOpening.each}.isReached(longest, lost)
}
