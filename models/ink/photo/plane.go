package photo

import (
	"encoding/binary"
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

func (p plane) corners() [4]int { return [4]int{0, p.w - 1, len(p.pix) - p.w, len(p.pix) - 1} }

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

func (p plane) mirrored() plane {
	out := plane{slices.Clone(p.pix), p.w, p.h}
	for y := range p.h {
		slices.Reverse(out.row(y))
	}
	return out
}

// reduced gives each pixel the mean of a square of p that is factor pixels wide.
func (p plane) reduced(factor int) plane {
	if factor == 1 {
		return p
	}
	out := newPlane(p.w/factor, p.h/factor)
	sums := make([]block, out.w)
	for y := range out.h {
		clear(sums)
		for row := range factor {
			addGrey(sums, p.row(y*factor+row), factor)
		}
		for x, b := range sums {
			out.row(y)[x] = uint8(b.grey / b.pixels)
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
	out, before := plane{slices.Clone(p.pix), p.w, p.h}, newPlane(p.w, p.h)
	for reach := 0; reach < radius; {
		step := min(2*reach+1, radius-reach)
		copy(before.pix, out.pix)
		for y := range p.h {
			raiseToNeighbours(before.row(y), out.row(y), 1, step)
		}
		copy(out.pix, before.pix)
		raiseToNeighbours(out.pix, before.pix, p.w, step)
		reach += step
	}
	return out
}

// raiseToNeighbours raises each item of dst to the items of src that lie step
// before and after it, or to the end ones where those are outside. An item is size pixels.
func raiseToNeighbours(dst, src []uint8, size, step int) {
	shift := min(len(src), step*size)
	raise(dst[shift:], src)
	raise(dst, src[shift:])
	for at := 0; at < shift; at += size {
		raise(dst[at:], src[:size])
		raise(dst[len(dst)-size-at:], src[len(src)-size:])
	}
}

// raise sets dst[i] = max(dst[i], src[i]), eight pixels at a time and without
// branches, which a photo's grain would defeat.
func raise(dst, src []uint8) {
	const tops = 0x8080808080808080
	for ; len(dst) >= 8 && len(src) >= 8; dst, src = dst[8:], src[8:] {
		a, b := binary.LittleEndian.Uint64(dst), binary.LittleEndian.Uint64(src)
		// a ≥ b if its top bit is greater, or that is equal and the rest subtracts without a borrow.
		keep := (a&^b | ^(a^b)&((a|tops)-b&^tops)) & tops >> 7 * 0xFF
		binary.LittleEndian.PutUint64(dst, a&keep|b&^keep)
	}
	for i := range min(len(dst), len(src)) {
		dst[i] = max(dst[i], src[i])
	}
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
