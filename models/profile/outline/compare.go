package outline

import (
	"slices"

	"bayeslab/models/email"
	"bayeslab/models/spam/token"
)

// These were chosen on training mail.
var (
	LeastShare = 0.55 // of each message's pairs that the other must hold; changing one word in five leaves 0.64

	// A run grows by one for each pair that the other message lacks, and shrinks by
	// Healing for each that it holds, so that scattered edits never add up.
	Healing = 2
	// Two runs in one place are different things said, if together they are as long
	// as a short sentence on each side, and each is more than a changed word.
	LeastBoth = 9
	LeastEach = 2
)

// Suspect is a message that is to be compared with the outlines of lessons.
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

// Likeness describes a suspect that is a copy of a lesson.
type Likeness struct {
	Share      float64    // of the wording that the two have in common; 0 if it is no copy
	Added      email.Span // the longest run of the suspect's text that the lesson lacks
	HasNewSite bool       // a link leads to a site that none of the lesson's did
}

// Likeness compares the suspect with a lesson.
func (s *Suspect) Likeness(lesson *Outline) Likeness {
	if !s.mayResemble(lesson.Pairs) {
		return Likeness{}
	}
	var taught set
	for _, m := range lesson.Pairs {
		taught.add(m)
	}
	kept := s.tokens.count(lesson.Pairs)
	share := min(float64(kept)/float64(len(lesson.Pairs)), float64(taught.count(s.Pairs))/float64(len(s.Pairs)))
	if share < LeastShare {
		return Likeness{}
	}
	added, saysOtherwise := s.differences(lesson, &taught)
	if saysOtherwise {
		return Likeness{}
	}
	return Likeness{share, added, slices.ContainsFunc(s.Sites, func(site Mark) bool {
		return !slices.Contains(lesson.Sites, site) && (!lesson.IsJumbled || !taught.has(site))
	})}
}

// mayResemble turns most lessons away after a look at a few of their pairs.
func (s *Suspect) mayResemble(pairs []Mark) bool {
	const probes, least = 12, 3
	if len(pairs) == 0 || len(s.Pairs) == 0 || 2*len(pairs) < len(s.Pairs) {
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

// differences walks through both messages, one shared pair at a time, and follows
// the run of pairs that the suspect has gained and the run that it has lost.
func (s *Suspect) differences(lesson *Outline, taught *set) (added email.Span, saysOtherwise bool) {
	var gained, lost, longest, start int
	rest := lesson.Pairs
	for at := 0; at <= len(s.Pairs); at++ {
		for ; at < len(s.Pairs) && !taught.has(s.Pairs[at]); at++ {
			if gained++; gained == 1 {
				start = s.spans[at].Start
			}
			if gained > longest {
				longest, added = gained, email.Span{Start: start, End: s.spans[at].End}
			}
		}
		for ; len(rest) > 0 && (at == len(s.Pairs) || !s.tokens.has(rest[0])); rest = rest[1:] {
			if !s.tokens.has(rest[0]) {
				lost++
			}
		}
		rest = rest[min(1, len(rest)):]
		if !lesson.IsJumbled && areBothRuns(gained, lost) {
			return added, true
		}
		// However long a run was, it is over after a few shared pairs.
		gained, lost = max(0, min(gained, LeastBoth)-Healing), max(0, min(lost, LeastBoth)-Healing)
	}
	if lesson.IsJumbled {
		// What was lost may all have stood in one place. About half of it is pairs.
		return added, areBothRuns(longest, (len(lesson.Pairs)-s.tokens.count(lesson.Pairs))/2)
	}
	return added, false
}

func areBothRuns(gained, lost int) bool {
	return gained+lost >= LeastBoth && min(gained, lost) >= LeastEach
}
