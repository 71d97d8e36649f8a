package number

import (
	"math"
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

// asMark reads a run as a mark, or returns nil if it cannot be one.
func (l *line) asMark(start, end int) *step {
	run := l.parts[start:end]
	if len(run) > 3 || slices.ContainsFunc(run, (*part).isSlice) {
		return nil
	}
	m, ok := l.markOf(run)
	if !ok {
		return nil
	}
	return &step{parts: run, mark: m, total: -m.cost, text: m.text}
}

// asDigit reads a run as a digit. Unless it must, it returns nil for one that is too wide or too scattered.
func (c *Cutter) asDigit(l *line, start, end int, must bool) *step {
	run := l.parts[start:end]
	box := boundsOf(run)
	width, height := box.Width()/l.height, box.Height()/l.height
	if must = must || len(spansOf(run)) == 1; !must && width > widestRun && len(run) < len(l.parts) {
		return nil
	}
	gap := 0.0
	if len(run) <= 2*longestRun {
		gap = l.widestGapIn(run)
	}
	if !must && gap > widestGap {
		return nil
	}
	digit := c.score(run)
	cost := digitCost + shortCost*max(0, shortBelow-height) + wideCost*max(0, width-wideAbove) + gapCost*max(0, gap-gapAbove)
	if digit.digit == '1' && max(l.cutCosts[start], l.cutCosts[end]) >= touchCost {
		cost += stickCost
	}
	for i := start; i < end; i++ {
		if l.cutCosts[i]+l.cutCosts[i+1] < clearBelow && l.parts[i].box.Height() < shortBelow*l.height {
			if s := l.asMark(i, i+1); s != nil && s.text != "" {
				cost += absorbCost
			}
		}
	}
	return &step{parts: run, candidate: digit, total: max(digit.logP, -junkCost*max(1, width)) - cost, text: string(digit.digit)}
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

// cutCost is the cost of ending one digit before part at, and starting another with it.
func (l *line) cutCost(at int) float64 {
	clearance, overhang, sliced := math.Inf(1), 0.0, false
	for _, p := range l.parts[max(0, at-longestRun/2):at] {
		for _, q := range l.parts[at:min(len(l.parts), at+longestRun/2)] {
			if p.Piece == q.Piece {
				sliced = true
			} else if reach := (p.box.Max.X - q.box.Min.X) / l.height; reach > -touchBelow {
				clearance, overhang = min(clearance, l.between(p, q).clearance), max(overhang, reach)
			}
		}
	}
	cost := overhangCost * min(1, overhang)
	if clearance < touchBelow {
		cost += touchCost + crossCost*min(0.6, max(0, -clearance-touchBelow))
	}
	if sliced {
		cost += sliceCost
	}
	return cost
}

// widestGapIn returns the longest jump needed to visit every part: the longest
// edge of their minimum spanning tree, by Prim's algorithm.
func (l *line) widestGapIn(run []*part) (widest float64) {
	jump := slices.Repeat([]float64{math.Inf(1)}, len(run)) // to each part from those visited, or -1 once it is one
	for last := 0; ; {
		jump[last] = -1
		next := -1
		for i, p := range run {
			if jump[i] > 0 {
				if p.Piece == run[last].Piece {
					jump[i] = 0
				} else {
					jump[i] = min(jump[i], l.between(run[min(i, last)], run[max(i, last)]).distance)
				}
			}
			if jump[i] >= 0 && (next < 0 || jump[i] < jump[next]) {
				next = i
			}
		}
		if next < 0 {
			return widest
		}
		widest, last = max(widest, jump[next]), next
	}
}
