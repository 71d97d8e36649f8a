package photo

import (
	"image"
	"slices"
)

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
