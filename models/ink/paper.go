package ink

import (
	"image"
	"slices"
)

// faintest is the least contrast, out of 255, that can be ink.
const faintest = 14

// smallSide is the size below which a picture has no room for anything but its digit.
const smallSide = 3 * Side

// inkOf returns how strongly each pixel stands out from the paper around it.
func inkOf(grey plane) plane {
	tone, plain := plainBorder(grey)
	tones := histogramOf(grey.pix)
	negative := tones.count(tone+faintest, 255) > tones.count(0, tone-faintest)

	// A plain border is the paper, unless it is the table that a sheet lies on.
	middle := histogramOf(grey.cropped(image.Rect(grey.w/4, grey.h/4, grey.w*3/4, grey.h*3/4)).pix)
	maybeSheet := negative && grey.side() >= smallSide && middle.quantile(0.2) > tone+2*faintest
	if !plain || maybeSheet {
		negative = fineDarkness(grey.inverted()) >= fineDarkness(grey)
		plain = plain && negative
	}
	if negative {
		grey, tone = grey.inverted(), 255-tone
	}
	switch tones = histogramOf(grey.pix); {
	case plain:
		return contrast(grey, flat(grey, tone))
	case !maybeSheet && (grey.side() < smallSide || tones.twoToned()): // cropped close, and evenly lit
		return contrast(grey, flat(grey, tones.quantile(0.9)))
	}
	return contrast(grey, paperOf(grey))
}

// twoToned reports whether most pixels are very near the darkest or the lightest.
func (h *histogram) twoToned() bool {
	const near = 4
	return 4*h.count(h.quantile(0)+near, h.quantile(1)-near) < h.count(0, 255)
}

func flat(p plane, tone int) plane {
	return plane{slices.Repeat([]uint8{uint8(tone)}, len(p.pix)), p.w, p.h}
}

// paperOf paints out the strokes. It first continues the picture's edges
// outwards, so that a strip of table or shadow there is too wide to be a stroke.
func paperOf(grey plane) plane {
	radius := max(1, min(grey.side()/8, grey.w, grey.h))
	wide := newPlane(grey.w+2*radius, grey.h+2*radius)
	for y := range wide.h {
		in, out := grey.row(min(grey.h-1, max(0, y-radius))), wide.row(y)
		copy(out[radius:], in)
		for x := range radius {
			out[x], out[wide.w-1-x] = in[0], in[grey.w-1]
		}
	}
	return wide.closed(radius).cropped(wide.bounds().Inset(radius))
}

// plainBorder returns the usual tone of the picture's outermost pixels, and
// whether nearly all of them have it.
func plainBorder(p plane) (tone int, plain bool) {
	border := histogramOf(slices.Concat(p.row(0), p.row(p.h-1)))
	for y := range p.h {
		border[p.row(y)[0]]++
		border[p.row(y)[p.w-1]]++
	}
	tone = border.quantile(0.5)
	return tone, 100*border.count(tone-faintest/2, tone+faintest/2) >= 85*border.count(0, 255)
}

// fineDarkness measures the narrow dark features near the middle of p. Strokes
// are narrower than the gaps between them, so of a picture and its negative the
// one with dark ink measures more.
func fineDarkness(p plane) (total float64) {
	for radius := 1; radius <= max(1, p.side()/8); radius *= 2 {
		paper := p.closed(radius)
		for y := range p.h {
			for x, v := range p.row(y) {
				if depth := float64(paper.pix[y*p.w+x] - v); depth > 2*faintest {
					total += depth * depth * p.centrality(x, y) / float64(radius*radius)
				}
			}
		}
	}
	return total
}

// contrast returns the share of the paper's light that each pixel lacks, which
// is the same for ink in shadow and in sunshine, less the paper's own grain.
func contrast(grey, paper plane) plane {
	const dimmest = 96 // dividing by less would turn a dark table's noise into ink
	marks := newPlane(grey.w, grey.h)
	for i, light := range paper.pix {
		marks.pix[i] = uint8(max(0, int(light)-int(grey.pix[i])) * 255 / max(dimmest, int(light)))
	}
	grain := uint8(histogramOf(marks.pix).quantile(0.25))
	for i, v := range marks.pix {
		marks.pix[i] = v - min(v, grain)
	}
	return marks
}
