package outline

import (
	"slices"

	"bayeslab/models/email"
	"bayeslab/models/spam/token"
)

// leastShare is how many of each message's pairs the other must hold. Changing one
// word in five leaves 0.64 of them.
const leastShare = 0.55

// Suspect is a message that may be a copy of one that was taught.
type Suspect struct {
	Outline
	spans  []email.Span // of each pair
	tokens set
}

// NewSuspect reads msg.
func NewSuspect(msg *email.Message) *Suspect {
	s, read := new(Suspect), 0
	for t := range token.Modern(msg) {
		if t.Place == token.InHidden {
			break
		}
		if s.Add(t) {
			s.spans = append(s.spans, email.Span{Start: t.Start, End: t.End})
		}
		if read++; read < 16*MaxPairs { // more would fill the set
			s.tokens.add(Mark(t.Key))
		}
	}
	return s
}

// Match is a lesson of which a suspect is a copy.
type Match struct {
	Index      int        // among the lessons
	Share      float64    // of the wording that the two have in common
	Added      email.Span // the longest run of the suspect's text that the lesson lacks
	HasNewSite bool       // a link leads to a site that none of the lesson's did
}

// Closest returns the lesson of which the suspect is the closest copy, if there is
// one. The later lesson wins a tie.
func (s *Suspect) Closest(lessons []*Outline) (best Match, found bool) {
	// A sibling shares most of the suspect's text but says something else, which shows
	// that text to be a template: a copy must then have the rest of a lesson too. A few
	// siblings are enough, and many would fill the set.
	const maxSiblings = 3
	var template, taught set
	var matches []Match
	siblings := 0
	for i, lesson := range slices.Backward(lessons) {
		if !s.mayResemble(lesson.Pairs) {
			continue
		}
		taught.reset(lesson.Pairs)
		share := min(s.tokens.share(lesson.Pairs), taught.share(s.Pairs))
		if share < leastShare {
			continue
		}
		if added, saysOtherwise := s.compare(lesson, &taught); !saysOtherwise {
			matches = append(matches, Match{i, share, added, s.hasNewSite(lesson)})
		} else if siblings++; siblings <= maxSiblings {
			template.addAll(lesson.Pairs)
		}
	}

	for _, match := range matches {
		if match.Share <= best.Share {
			continue
		}
		own := slices.DeleteFunc(slices.Clone(lessons[match.Index].Pairs), template.has)
		if match.Share == 1 || s.tokens.share(own) >= leastShare {
			best, found = match, true
		}
	}
	return best, found
}

// mayResemble turns most lessons away after a look at a few of their pairs.
func (s *Suspect) mayResemble(pairs []Mark) bool {
	const probes, least = 12, 3
	if len(pairs) == 0 || 2*len(pairs) < len(s.Pairs) {
		return false
	}
	found := 0
	for i := range probes {
		if s.tokens.has(pairs[i*len(pairs)/probes]) {
			found++
		}
	}
	return found >= least
}

func (s *Suspect) hasNewSite(lesson *Outline) bool {
	known := lesson.Sites
	if lesson.IsJumbled {
		known = lesson.Pairs
	}
	return slices.ContainsFunc(s.Sites, func(site Mark) bool { return !slices.Contains(known, site) })
}
