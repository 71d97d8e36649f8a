package number

import (
	"slices"
)

// step is a run of parts read as one digit or one mark, at the end of a path
// through the line.
type step struct {
	parts      []*part
	*candidate // nil for a mark
	mark       mark

	before *step
	total  float64 // the score of the path
	text   string  // what the path reads
}

// bestTwo holds the best path to some place, and the best that reads otherwise.
type bestTwo [2]*step

// extend offers each of the earlier paths, followed by a cut and by s.
func (b *bestTwo) extend(earlier bestTwo, s step, cutCost float64) {
	for _, before := range earlier {
		if before != nil {
			path := s
			path.before, path.total, path.text = before, before.total-cutCost+s.total, before.text+s.text
			b.offer(path)
		}
	}
}

func (b *bestTwo) offer(s step) {
	switch {
	case b[0] == nil || s.total > b[0].total:
		if b[0] != nil && b[0].text != s.text {
			b[1] = b[0]
		}
		b[0] = &s
	case s.text != b[0].text && (b[1] == nil || s.total > b[1].total):
		b[1] = &s
	}
}

// search finds the best cut by dynamic programming over runs of neighbouring parts:
//
//	best(end) = max  best(start) − cost of a cut at start + score(parts[start:end])
//	           start
func (c *Cutter) search(l *line) {
	n := len(l.parts)
	l.cutCosts = make([]float64, n+1)
	for at := 1; at < n; at++ {
		l.cutCosts[at] = l.cutCost(at)
	}
	best := make([]bestTwo, n+1)
	best[0][0] = &step{}
	for start := range n {
		shortest := true // the run to the next place that can be cut is always tried, so there is always a path
		for end := start + 1; end <= n && best[start][0] != nil; end++ {
			if l.cutCosts[end] > dearestCut {
				continue
			}
			if !shortest && end-start > longestRun && end-start < n {
				continue
			}
			for _, s := range [...]*step{l.asMark(start, end), c.asDigit(l, start, end, shortest)} {
				if s != nil {
					best[end].extend(best[start], *s, l.cutCosts[start])
				}
			}
			shortest = false
		}
	}
	l.conclude(best[n])
}

// conclude notes the best path, and what is doubtful about it.
func (l *line) conclude(paths bestTwo) {
	l.steps, l.score, l.doubt = nil, paths[0].total, ""
	if paths[1] != nil && paths[0].total-paths[1].total < sureMargin {
		l.doubt = DoubtCut
	}
	for s := paths[0]; s.before != nil; s = s.before {
		if l.steps = append(l.steps, s); s.candidate != nil {
			l.score += digitCost // or fewer lines would always win
		}
		oddMark := s.mark.doubtful || s.mark.text != "" && s.before.mark.text != ""
		oddDigit := s.candidate != nil && (s.digit == '1' && l.mayBeSlash(s.parts) || boundsOf(s.parts).Height() < leastDigit*l.height)
		if oddMark || oddDigit {
			l.doubt = DoubtMark
		}
	}
	slices.Reverse(l.steps)
}
