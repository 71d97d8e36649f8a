package ink

import "math"

// stroke inks one stroke, whose points toCells places on the sheet.
func (s *Sheet) stroke(points Stroke, width float64, toCells func(Point) Point) {
	path := steadied(points, toCells)
	for i := range len(path) - 1 {
		s.curve(path[max(0, i-1)], path[i], path[i+1], path[min(len(path)-1, i+2)], width)
	}
}

// steadied replaces each run of points that stay close together by its mean,
// which calms a shaky hand and makes a slow line look like a brisk one.
func steadied(points Stroke, toCells func(Point) Point) Stroke {
	const closeCells = 0.7
	if len(points) == 0 {
		return nil
	}
	mean, run := toCells(points[0]), 0.0
	path := Stroke{mean}
	for _, p := range points {
		off := toCells(p).minus(mean)
		if off.length() > closeCells {
			if mean != path[len(path)-1] {
				path = append(path, mean)
			}
			run = 0
		}
		run++
		mean = mean.plus(off.times(1 / run))
	}
	return append(path, mean, toCells(points[len(points)-1]))
}

// curve inks the path from a to b. A fast pen leaves few points, so the path
// bows as its neighbours suggest, unless they make corners or it is a long line.
func (s *Sheet) curve(before, a, b, after Point, width float64) {
	const shortest, longest, corner = 2, 9, 1.4 // cells, cells, radians
	along := b.minus(a)
	length := along.length()
	if length < shortest || length > longest {
		s.line(a, b, width)
		return
	}
	across := Point{-along.Y, along.X}
	slope := func(neighbour Point) float64 { // this step's share of the turn between the two
		turn := math.Atan2(neighbour.dot(across), neighbour.dot(along))
		if neighbour.length() < 0.3 || math.Abs(turn) > corner {
			return 0
		}
		return turn * length / (length + neighbour.length())
	}
	leaving, arriving := slope(a.minus(before)), slope(after.minus(b))
	pen := a
	for _, t := range [...]float64{1.0 / 3, 2.0 / 3, 1} {
		next := a.plus(along.times(t)).plus(across.times(t * (1 - t) * (leaving*(1-t) - arriving*t)))
		s.line(pen, next, width)
		pen = next
	}
}
