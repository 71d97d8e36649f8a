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
	best := make([]bestTwo, n+1)
	best[0][0] = &step{}
	cutCosts := make([]float64, n+1)
	for at := 1; at < n; at++ {
		cutCosts[at] = l.cutCost(at)
	}
	absorbed := make([]float64, n+1) // the cost of taking every clear mark before here into a digit
	for i := range n {
		absorbed[i+1] = absorbed[i]
		if m, ok := l.markOf(l.parts[i : i+1]); ok && m.text != "" && cutCosts[i]+cutCosts[i+1] < touchCost {
			absorbed[i+1] += absorbCost
		}
	}
	for start := range n {
		extend := func(s step, score float64, text string) {
			for _, s.before = range best[start] {
				if s.before != nil {
					s.total, s.text = s.before.total-cutCosts[start]+score, s.before.text+text
					best[start+len(s.parts)].offer(s)
				}
			}
		}
		for end := start + 1; end <= n; end++ {
			run, all := l.parts[start:end], end-start == n
			if len(run) > longestRun && !all {
				continue
			}
			if len(run) <= 3 && run[0].Span.Left < -math.MaxFloat64 && run[len(run)-1].Span.Right > math.MaxFloat64 {
				if m, ok := l.markOf(run); ok {
					extend(step{parts: run, mark: m}, -m.cost, m.text)
				}
			}
			width := boundsOf(run).Width() / l.height
			if width > widestRun && len(spansOf(run)) > 1 && !(all && width < 2*widestRun) {
				continue
			}
			if cost := l.shapeCost(run); len(run) == 1 || !math.IsInf(cost, 1) {
				digit := c.score(run)
				fit := max(digit.logP, -junkCost*max(1, width))
				extend(step{parts: run, candidate: digit}, fit-cost-(absorbed[end]-absorbed[start]), string(digit.digit))
			}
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
		if l.steps = append(l.steps, s); s.mark.doubtful {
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

// shapeCost is what a run loses as a digit for being low, or for having a gap in it.
func (l *line) shapeCost(run []*part) float64 {
	gap := l.widestGapIn(run)
	if gap > widestGap {
		return math.Inf(1)
	}
	return digitCost + shortCost*max(0, shortBelow-boundsOf(run).Height()/l.height) + gapCost*max(0, gap-gapAbove)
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
