package photo

import "slices"

// withoutRules erases the lines of ruled or squared paper.
func withoutRules(marks plane) plane {
	if marks.side() < smallSide {
		return marks
	}
	peak := histogramOf(marks.pix).quantile(1)
	across := rulesAcross(marks, peak)
	down := rulesAcross(marks.transposed(), peak).transposed()
	out := newPlane(marks.w, marks.h)
	for i, v := range marks.pix {
		// A rule is known by its faintest point, so elsewhere it may be darker.
		if rule := int(max(across.pix[i], down.pix[i])); rule < faintest || int(v) > min(rule*3/2+faintest, (rule+peak)/2+faintest) {
			out.pix[i] = v
		}
	}
	return out
}

// rulesAcross gives each pixel the strength of the rule that passes by it. A
// rule is a path that runs from edge to edge, level but for a tilt or a curl,
// and it is as strong as its faintest pixel.
func rulesAcross(marks plane, peak int) plane {
	columns := marks.dilated(1).transposed()
	rules, fromRight := pathsFrom(columns, 0, 1, peak), pathsFrom(columns, columns.h-1, -1, peak)
	for i, v := range fromRight.pix {
		rules.pix[i] = min(rules.pix[i], v)
	}
	// One or two paths as dark as the ink are the bars of a closely cropped digit.
	strong, count := uint8(peak*2/3), 0
	middle := rules.row(rules.h / 2)
	for i, v := range middle {
		if v >= strong && (i == 0 || middle[i-1] < strong/2) {
			count++
		}
	}
	if count < 3 && histogramOf(rules.pix).quantile(1) >= int(strong) {
		clear(rules.pix)
	}
	return rules.transposed()
}

// pathsFrom gives each pixel the strength of the strongest path that reaches
// it from row first, moving one row at a time and aside at every third.
func pathsFrom(p plane, first, step, peak int) plane {
	paths := newPlane(p.w, p.h)
	copy(paths.row(first), p.row(first))
	for y := first + step; y >= 0 && y < p.h; y += step {
		before, row := paths.row(y-step), paths.row(y)
		isFaint := func(x int) bool { // and not the rim of a stroke
			return 2*int(slices.Max(p.row(y)[max(0, x-5):min(p.w, x+6)])) < peak
		}
		for x, v := range p.row(y) {
			switch travelled := (y - first) * step; {
			case travelled < p.h/80: // at the very edge, a rule may be taken for paper
				row[x] = v
			case (x == 0 || x == p.w-1) && (travelled < p.h/4 || isFaint(x)): // a tilted rule may enter at the side
				row[x] = v
			case y%3 == 0:
				row[x] = min(v, max(before[max(0, x-1)], before[x], before[min(p.w-1, x+1)]))
			default:
				row[x] = min(v, before[x])
			}
		}
	}
	return paths
}
