package photo

import (
	"image"
	"slices"

	"bayeslab/models/ink"
)

const (
	faintest  = 14           // the least contrast, out of 255, that can be ink
	smallSide = 3 * ink.Side // a smaller picture has room for nothing but its digit
)

// inkOf returns how strongly each pixel stands out from the paper around it.
func inkOf(grey plane) plane {
	if tone, plain := plainPaper(grey); plain {
		if histogramOf(grey.pix).leansAbove(tone) {
			grey, tone = grey.inverted(), 255-tone
		}
		return contrast(grey, flat(grey, tone))
	}
	// Strokes are narrower than the gaps between them, so the ink is whichever
	// of dark and light makes more narrow features.
	amount, radius := narrowDarkness(grey)
	if lightAmount, lightRadius := narrowDarkness(grey.inverted()); lightAmount > amount {
		grey, radius = grey.inverted(), lightRadius
	}
	if tones := histogramOf(grey.pix); grey.side() < smallSide || tones.twoToned() {
		return contrast(grey, flat(grey, tones.quantile(0.9)))
	}
	radius = min(max(3*radius, grey.side()/60, 9), grey.w, grey.h)
	return withoutGrain(contrast(grey, paperOf(grey, radius)), 4*radius)
}

// plainPaper returns the paper's tone, if it is the same all round the picture.
func plainPaper(p plane) (tone int, plain bool) {
	rim, share := slices.Concat(p.row(0), p.row(p.h-1)), 0.85
	for y := range p.h {
		rim = append(rim, p.row(y)[0], p.row(y)[p.w-1])
	}
	if histogramOf(p.pix).twoToned() { // a close crop has ink on its edges, but seldom in its corners
		rim, share = nil, 0.75
		for _, corner := range p.corners() {
			rim = append(rim, p.pix[corner])
		}
	}
	tones := histogramOf(rim)
	tone = tones.quantile(0.5)
	plain = float64(tones.count(tone-faintest/2, tone+faintest/2)) >= share*float64(len(rim))

	// A dark rim around a light middle is a table, or a frame, around the paper.
	middle := histogramOf(p.cropped(image.Rect(p.w/4, p.h/4, p.w*3/4, p.h*3/4)).pix)
	return tone, plain && (p.side() < smallSide || middle.quantile(0.2) <= tone+2*faintest)
}

// twoToned reports whether most pixels are very near the darkest or the lightest, as in no photo.
func (h *histogram) twoToned() bool {
	const near = 4
	return 4*h.count(h.quantile(0)+near, h.quantile(1)-near) < h.count(0, 255)
}

// leansAbove reports whether the pixels that are far from tone are mostly lighter.
// A fifth power lets a little ink outweigh much unevenness in the light.
func (h *histogram) leansAbove(tone int) bool {
	var lean float64
	for v, n := range h {
		d := float64(v - tone)
		lean += float64(n) * d * d * d * d * d
	}
	return lean > 0
}

func flat(p plane, tone int) plane {
	return plane{slices.Repeat([]uint8{uint8(tone)}, len(p.pix)), p.w, p.h}
}

// narrowDarkness measures the narrow dark features near the middle of p, and
// returns the radius at which they stand out most.
func narrowDarkness(p plane) (amount float64, bestRadius int) {
	var best float64
	for radius := 1; radius <= max(1, p.side()/8); radius = radius * 5 / 2 {
		factor := max(1, min((radius+1)/3, p.w, p.h)) // wide features show as well in a smaller copy
		small := p.reduced(factor)
		paper := small.closed(radius / factor)
		var sum float64
		for y := range small.h {
			for x, v := range small.row(y) {
				if depth := float64(paper.pix[y*small.w+x] - v); depth > 2*faintest {
					centrality := small.centrality(x, y)
					sum += depth * depth * centrality * centrality
				}
			}
		}
		sum *= float64(factor*factor) / float64(radius*radius)
		if amount += sum; sum >= best {
			best, bestRadius = sum, radius
		}
	}
	return amount, bestRadius
}

// paperOf paints out strokes up to 2×radius wide. It first continues the picture's
// edges outwards, so that a strip of table or shadow there is too wide to be one.
func paperOf(grey plane, radius int) plane {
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

// contrast returns the share of the paper's light that each pixel lacks, which
// is the same for ink in shadow and in sunshine.
func contrast(grey, paper plane) plane {
	const dimmest = 96 // dividing by less would turn a dark table's noise into ink
	marks := newPlane(grey.w, grey.h)
	for i, light := range paper.pix {
		marks.pix[i] = uint8(max(0, int(light)-int(grey.pix[i])) * 255 / max(dimmest, int(light)))
	}
	return marks
}

// withoutGrain subtracts what most pixels nearby have too: the sensor's noise
// in a shadow, or the grain of a table. Squares of side block are judged apart.
func withoutGrain(marks plane, block int) plane {
	grain := newPlane((marks.w+block-1)/block, (marks.h+block-1)/block)
	for i := range grain.pix {
		x, y := i%grain.w*block, i/grain.w*block
		square := marks.cropped(image.Rect(x, y, x+block, y+block).Intersect(marks.bounds()))
		grain.pix[i] = uint8(min(255, histogramOf(square.pix).quantile(0.5)*3/2))
	}
	for y := range marks.h {
		for x, v := range marks.row(y) {
			marks.pix[y*marks.w+x] = v - min(v, grain.row(y / block)[x/block])
		}
	}
	return marks
}
