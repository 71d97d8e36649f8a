package ink

import (
	"image"
	"slices"
)

// plane is a grey picture, row by row.
type plane struct {
	pix  []uint8
	w, h int
}

func newPlane(w, h int) plane { return plane{make([]uint8, w*h), w, h} }

func (p plane) side() int         { return max(p.w, p.h) }
func (p plane) row(y int) []uint8 { return p.pix[y*p.w:][:p.w] }
func (p plane) bounds() image.Rectangle {
	return image.Rect(0, 0, p.w, p.h)
}

func (p plane) inverted() plane {
	out := newPlane(p.w, p.h)
	for i, v := range p.pix {
		out.pix[i] = ^v
	}
	return out
}

func (p plane) transposed() plane {
	out := newPlane(p.h, p.w)
	for y := range p.h {
		for x, v := range p.row(y) {
			out.pix[x*p.h+y] = v
		}
	}
	return out
}

// cropped returns the part of p in box. What lies outside p is 0.
func (p plane) cropped(box image.Rectangle) plane {
	out := newPlane(box.Dx(), box.Dy())
	in := box.Intersect(p.bounds())
	for y := in.Min.Y; y < in.Max.Y; y++ {
		copy(out.row(y - box.Min.Y)[in.Min.X-box.Min.X:], p.row(y)[in.Min.X:in.Max.X])
	}
	return out
}

// dilated gives each pixel the largest value within radius pixels on both axes.
// Each pass takes in two neighbours, and triples the reach of the one before.
func (p plane) dilated(radius int) plane {
	from, to := plane{slices.Clone(p.pix), p.w, p.h}, newPlane(p.w, p.h)
	for reach := 0; reach < radius; {
		step := min(2*reach+1, radius-reach)
		for y := range p.h {
			in, out := from.row(y), to.row(y)
			for x, v := range in {
				out[x] = max(v, in[max(0, x-step)], in[min(p.w-1, x+step)])
			}
		}
		for y := range p.h {
			above, below, out := to.row(max(0, y-step)), to.row(min(p.h-1, y+step)), from.row(y)
			for x, v := range to.row(y) {
				out[x] = max(v, above[x], below[x])
			}
		}
		reach += step
	}
	return from
}

// closed paints over every dark feature that is at most 2×radius wide, and
// leaves wider ones, such as shadows, with their edges in place.
func (p plane) closed(radius int) plane {
	return p.dilated(radius).inverted().dilated(radius).inverted()
}

// centrality is 1 in the middle of the plane and falls to 0 at its edges.
func (p plane) centrality(x, y int) float64 {
	u, v := (float64(x)+0.5)/float64(p.w), (float64(y)+0.5)/float64(p.h)
	return 16 * u * (1 - u) * v * (1 - v)
}

// histogram counts pixels by value.
type histogram [256]int

func histogramOf(values []uint8) *histogram {
	var h histogram
	for _, v := range values {
		h[v]++
	}
	return &h
}

// count returns the number of pixels from low to high inclusive.
func (h *histogram) count(low, high int) (n int) {
	for v := max(0, low); v <= min(255, high); v++ {
		n += h[v]
	}
	return n
}

// quantile returns the value that the given share of the pixels do not exceed.
func (h *histogram) quantile(share float64) int {
	rest := share * float64(h.count(0, 255))
	for v, n := range h {
		if rest -= float64(n); rest <= 0 && n > 0 {
			return v
		}
	}
	return 0
}
