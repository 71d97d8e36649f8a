package ink

import "slices"

// faintest is the least contrast, out of 255, that can be ink.
const faintest = 14

// inkOf returns how strongly each pixel stands out from the paper around it.
func inkOf(grey plane) plane {
	tone, plain := plainBorder(grey)
	tones := histogramOf(grey.pix)
	darker, lighter := tones.count(0, tone-faintest), tones.count(tone+faintest, 255)
	switch {
	case plain && darker > lighter && 3*darker > len(grey.pix): // a bold digit or a filled pad
		return contrast(grey, flat(grey, tone))
	case plain && lighter > darker && 3*lighter > len(grey.pix): // the same in negative, or a sheet on a table
		if marks := contrast(grey, grey.closed(grey.side()/8)); !isSheet(grey, marks, tone) {
			return contrast(grey.inverted(), flat(grey, 255-tone))
		}
	case plain && isTwoToned(tones, tone):
		if lighter > darker {
			grey, tone = grey.inverted(), 255-tone
		}
		return contrast(grey, flat(grey, tone))
	case fineDarkness(grey.inverted()) > fineDarkness(grey):
		grey = grey.inverted()
	}
	return contrast(grey, grey.closed(grey.side()/5+1))
}

func isTwoToned(tones *histogram, tone int) bool {
	return 2*tones.count(tone-1, tone+1) > tones.count(0, 255)
}

func isSheet(grey, marks plane, tone int) bool {
	return fineDarkness(grey) > fineDarkness(grey.inverted())
}

func flat(p plane, tone int) plane {
	return plane{slices.Repeat([]uint8{uint8(tone)}, len(p.pix)), p.w, p.h}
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
	for radius := 1; radius <= max(1, p.side()/5); radius *= 3 {
		paper := p.closed(radius)
		for y := range p.h {
			for x, v := range p.row(y) {
				if depth := float64(paper.pix[y*p.w+x] - v); depth > faintest {
					total += depth * depth * p.centrality(x, y) / float64(radius)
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
