package photo

import (
	"slices"

	"bayeslab/models/ink"
)

// writingIn returns the blots of marks that make up the writing, at full contrast.
func writingIn(marks plane) (pieces []piece) {
	// The first threshold only has to clear the paper's grain.
	tones := histogramOf(marks.pix)
	threshold := min(96, faintest+3*(tones.quantile(0.5)-tones.quantile(0.25)))
	blots := blotsOf(marks, threshold)
	if marks.side() >= smallSide && eraseFrames(marks, blots) {
		blots = blotsOf(marks, threshold)
	}
	first, rest := writingAmong(blots, marks)
	if first == nil {
		return nil
	}
	if marks.side() >= smallSide && !first.isRuled() {
		eraseDividers(marks, threshold, first, rest)
	}
	strength := first.strength(marks)
	if strength < 2*threshold && first.size() < ink.Side/4 { // a chance clump of grain
		return nil
	}

	// The ink that it finds sets the second, which also clears smudges and print from overleaf.
	radius := 0
	if first.size() > 3*ink.BoxSide/2 || marks.side() >= smallSide && first.penWidth() < float64(first.size())/6 && first.size() > ink.BoxSide { // no need for grey edges
		radius = 2 + int(first.penWidth()/2)
	}
	low := max(threshold*3/4, strength/12)
	isFaintRule := func(b *blot) bool {
		return 3*b.box.Dx() > marks.w && b.box.Dx() > max(smallSide, b.box.Dy()) && 5*b.tones(marks).quantile(0.6) < 2*strength
	}
	if isFaintRule(first) || slices.ContainsFunc(rest, isFaintRule) { // they end with the sheet, short of the picture's edge
		low = 2 * strength / 5
	}
	even := evened(marks, low, strength, radius)
	if blots = blotsOf(even, 1); radius > 0 && isGrainy(first, blots) {
		even = even.closed(radius - 1)
		blots = blotsOf(even, 1)
	}
	first, rest = writingAmong(blots, marks)
	if first == nil {
		return nil
	}
	if !first.isRuled() {
		usual, _ := digitSizes(first, rest)
		rest = slices.DeleteFunc(rest, func(b *blot) bool { return b.isDivider(first, usual, marks) })
	}
	strokes, dots := gather(first, rest, marks, threshold)
	for i, b := range slices.Concat(strokes, dots) {
		p := piece{newPlane(b.box.Dx(), b.box.Dy()), b.box, i >= len(strokes)}
		for _, at := range b.pixels {
			p.ink.row(at.Y - b.box.Min.Y)[at.X-b.box.Min.X] = even.row(at.Y)[at.X]
		}
		pieces = append(pieces, p)
	}
	return pieces
}

// evened returns the marks at full contrast, without those under low. Given a
// radius, it measures each pixel against the darkest that near, so the side of
// a 0 on which the ballpoint ran dry counts as much as the other.
func evened(marks plane, low, strength, radius int) plane {
	out, peaks := newPlane(marks.w, marks.h), marks.dilated(radius)
	for i, v := range marks.pix {
		switch v, peak := int(v), min(strength, int(peaks.pix[i])); {
		case v < low:
		case radius == 0:
			out.pix[i] = uint8(min(255, v*255/strength))
		case 5*v >= 2*peak:
			out.pix[i] = uint8(min(255, v*255*3/(2*max(peak, strength/3, 1))))
		}
	}
	return out
}

// isGrainy reports whether much of the ink around first is in crumbs, as pencil and chalk are.
func isGrainy(first *blot, blots []*blot) bool {
	area, crumbs, pixels := first.box.Inset(-first.size()/2), 0, 0
	for _, b := range blots {
		if b.box.In(area) && len(b.pixels) > 3 && 2*b.size() < first.size() {
			crumbs, pixels = crumbs+1, pixels+len(b.pixels)
		}
	}
	return crumbs > 5 && 4*pixels > len(first.pixels)
}
