package number

import (
	"math"
	"slices"
)

// asMark reads a run as a mark, or returns nil if it cannot be one.
func (l *line) asMark(start, end int) *step {
	run := l.parts[start:end]
	if len(run) > 3 || slices.ContainsFunc(run, func(p *part) bool { return p.isSlice() || p.box.Height() > 0.7*l.height }) {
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
	cost += l.swallowCost(start, end, box.Height())
	return &step{parts: run, candidate: digit, total: max(digit.logP, -junkCost*max(1, width)) - cost, text: string(digit.digit)}
}

// swallowCost is what a digit of some height loses for holding parts that could
// stand alone: a second tall piece, or a clear mark.
func (l *line) swallowCost(start, end int, height float64) (cost float64) {
	tall := 0
	for i := start; i < end; i++ {
		p := l.parts[i]
		if !p.isSlice() && p.box.Height() > tallAbove*height {
			tall++
		}
		if l.cutCosts[i]+l.cutCosts[i+1] < clearBelow && p.box.Height() < shortBelow*l.height {
			if s := l.asMark(i, i+1); s != nil && s.text != "" {
				cost += absorbCost
			}
		}
	}
	return cost + tallCost*float64(max(0, tall-1))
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
