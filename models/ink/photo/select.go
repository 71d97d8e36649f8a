package photo

import (
	"image"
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

// writingAmong leaves out the table and the paper's edge,
// and returns the blot most like a digit apart from the rest.
func writingAmong(blots []*blot, marks plane) (first *blot, rest []*blot) {
	picture := marks.bounds()
	hugs := func(b *blot) bool {
		return marks.side() >= smallSide && !b.box.In(picture.Inset(2)) && b.shareAlong(picture, max(4, min(b.size(), marks.w, marks.h)/12)) > 0.7
	}
	blots = slices.DeleteFunc(slices.Clone(blots), func(b *blot) bool { return b.isSurround(marks) })
	at := slices.IndexFunc(blots, func(b *blot) bool {
		return !b.isRuled() && !hugs(b) && b.mass > blots[0].mass/8 && 5*b.size() > blots[0].size()
	})
	if at < 0 {
		at = slices.IndexFunc(blots, func(b *blot) bool { return !hugs(b) || b.fills(marks) })
	}
	if at < 0 {
		return nil, nil
	}
	first = blots[at]
	closeCrop := 4*first.box.Dy() > 3*marks.h // where a 1 may well stand at the edge
	return first, slices.DeleteFunc(blots, func(b *blot) bool {
		switch small, atSide := 2*b.size() < first.size(), b.box.Min.X < 3 || b.box.Max.X > marks.w-3; {
		case small && atSide && !closeCrop: // a corner of a box, unless it is a digit's end
			host, _ := b.nearest([]*blot{first}, first.size()/8)
			return host == nil && (hugs(b) || b.box.Dy() > first.box.Dy()/4)
		case small && !atSide && 2*b.box.Dy() > b.box.Dx(): // a point may lie on the foot of a crop
			return false
		}
		isDigit := closeCrop && b.box.Dy() < first.box.Dy()*11/10 && 4*b.box.Dy() > 3*first.box.Dy()
		return b == first || hugs(b) && !isDigit
	})
}

// isSurround reports whether the blot is a table, a shadow or a thumb: it holds
// the picture's corners, or it comes in from the edge, keeps to it and is no stroke.
func (b *blot) isSurround(p plane) bool {
	if b.fills(p) {
		cornered := true
		for _, corner := range p.corners() {
			cornered = cornered && slices.Contains(b.pixels, image.Pt(corner%p.w, corner/p.w))
		}
		return cornered
	}
	isStroke := float64(b.size()) > 4*b.penWidth() && b.box.Dx() < p.w*3/4
	isDot := 8*b.size() < p.h
	return !b.box.In(p.bounds().Inset(1)) && b.weight < b.mass/4 && !isStroke && !isDot
}

// fills reports whether the picture may have been cropped to this blot.
func (b *blot) fills(p plane) bool {
	return b.box == p.bounds() || p.bounds().Inset(1+p.side()/30).In(b.box) && b.shareAlong(b.box, p.side()/20) < 0.7 && b.penWidth() < float64(p.side())/10
}

// isRuled reports whether the blot is only upright and level lines: a side or a corner of a box, or a plain 1.
func (b *blot) isRuled() bool { return b.shareAlong(b.box, 2+b.size()/20) > 0.85 }

// gather starts from the first blot and takes in the rest of the writing, and
// then the dots beside it, which may be decimal points or dirt.
func gather(first *blot, rest []*blot, marks plane, threshold int) (strokes, dots []*blot) {
	strokes = []*blot{first}
	strength, pen, height := first.strength(marks), first.penWidth(), max(first.box.Dy(), min(first.size(), 2*first.box.Dy()))
	near := func(b *blot, across, down int) bool {
		reach := image.Rectangle{b.box.Min.Sub(image.Pt(across, down)), b.box.Max.Add(image.Pt(across, down))}
		return slices.ContainsFunc(strokes, func(s *blot) bool { return 3*s.size() > height && s.box.Overlaps(reach) })
	}
	belongs := func(b *blot) bool {
		dark, sameLine := b.strength(marks), b.penWidth() < 3*pen+1 && b.size() < 8*height
		switch {
		case sameLine && 5*b.box.Dy() > 2*height && dark > max(strength/4, 2*threshold): // another digit
			return near(b, marks.w, 5*height/2)
		case sameLine && 6*b.size() > height && float64(b.size()) > 2.2*b.penWidth() && 5*dark > 2*strength: // a loose stroke, a dash or a comma
			return near(b, height, max(height/4+1, b.size()*2/3))
		}
		return float64(len(b.pixels)) > pen*pen/3 && near(b, height/16+2, height/16+2) // where the pen skipped
	}
	for before := 0; before < len(strokes); {
		before = len(strokes)
		rest = slices.DeleteFunc(rest, func(b *blot) bool {
			if !belongs(b) {
				return false
			}
			strokes = append(strokes, b)
			return true
		})
	}
	strokes = mended(strokes, marks, height)
	for _, b := range rest {
		if 2*b.size() < height && !b.isSlight(first, marks) && near(b, height, height/4) {
			dots = append(dots, b)
		}
	}
	return strokes, dots
}

// mended joins to its stroke each crumb that a skipping pen left: what is very
// near one, or near and too slight to be a decimal point. Other slight crumbs are dirt.
func mended(strokes []*blot, marks plane, height int) (whole []*blot) {
	for _, b := range strokes {
		host, distance := b.nearest(whole, height/8+2)
		switch small := 3*b.size() < height; {
		case small && host != nil && (distance <= min(height/40+2, height/15) || b.box.In(host.box) && distance <= height/10 || b.isSlight(host, marks)):
			host.pixels, host.box, host.outline = append(host.pixels, b.pixels...), host.box.Union(b.box), host.outline+b.outline
		case 6*b.size() < height && b.isSlight(strokes[0], marks):
		default:
			whole = append(whole, b)
		}
	}
	return whole
}

// isSlight reports whether b is too faint or too small to be a dot of the pen that drew stroke.
func (b *blot) isSlight(stroke *blot, marks plane) bool {
	return 5*b.strength(marks) < 3*stroke.strength(marks) || float64(len(b.pixels)) < 0.7*stroke.penWidth()*stroke.penWidth()
}
