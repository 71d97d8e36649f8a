package photo

import (
	"image"
	"slices"
)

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
