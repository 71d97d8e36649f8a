package outline

import (
	"slices"

	"bayeslab/models/email"
	"bayeslab/models/spam/token"
)

const (
	// leastShare is how many of each message's pairs the other must hold. Changing one
	// word in five leaves 0.64 of them.
	leastShare = 0.55
	// leastPairs is the shortest text that has copies. "Sent from my phone" has none.
	leastPairs = 6
)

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

// Lesson is a taught message's outline, ready to be compared with many suspects.
type Lesson struct {
	*Outline
	// A few of its pairs, spread evenly, turn most suspects away without a look at the rest.
	probes [12]Mark
}

// NewLesson prepares o.
func NewLesson(o *Outline) Lesson {
	lesson := Lesson{Outline: o}
	for i := 0; i < len(lesson.probes) && len(o.Pairs) > 0; i++ {
		lesson.probes[i] = o.Pairs[i*len(o.Pairs)/len(lesson.probes)]
	}
	return lesson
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
func (s *Suspect) Closest(lessons []Lesson) (best Match, found bool) {
	// A sibling shares most of the suspect's text but says something else, which shows
	// that text to be a template: a copy must then hold the rest of a lesson too. A few
	// siblings are enough, and many would fill the set.
	const maxSiblings, leastProbes = 3, 3
	var template, taught set
	var matches []Match
	siblings := 0
	for i := range slices.Backward(lessons) {
		lesson := lessons[i].Outline
		if s.tokens.count(lessons[i].probes[:]) < leastProbes || min(len(lesson.Pairs), len(s.Pairs)) < leastPairs {
			continue
		}
		if (siblings == 0 || siblings == maxSiblings) && !s.holdsTheRest(lesson, &template) {
			continue
		}
		taught.reset(lesson.Pairs)
		share := min(s.tokens.share(lesson.Pairs), taught.share(s.Pairs))
		if share < leastShare {
			continue
		}
		if added, saysOtherwise := s.compare(lesson, &taught); !saysOtherwise {
			matches = append(matches, Match{i, share, added, s.hasNewSite(lesson)})
		} else if siblings < maxSiblings {
			siblings++
			template.addAll(lesson.Pairs)
		}
	}

	for _, match := range matches {
		if match.Share > best.Share && s.holdsTheRest(lessons[match.Index].Outline, &template) {
			best, found = match, true
		}
	}
	return best, found
}

// holdsTheRest reports whether the suspect holds enough of those of a lesson's pairs that are not in template.
func (s *Suspect) holdsTheRest(lesson *Outline, template *set) bool {
	rest, held := 0, 0
	for _, pair := range lesson.Pairs {
		if template.has(pair) {
			continue
		}
		if rest++; s.tokens.has(pair) {
			held++
		}
	}
	return held > 0 && float64(held) >= leastShare*float64(rest)
}

func (s *Suspect) hasNewSite(lesson *Outline) bool {
	known := lesson.Sites
	if lesson.IsJumbled {
		known = lesson.Pairs
	}
	return slices.ContainsFunc(s.Sites, func(site Mark) bool { return !slices.Contains(known, site) })
}
