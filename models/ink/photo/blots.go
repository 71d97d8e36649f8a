package photo

import (
	"cmp"
	"image"
	"math"
	"slices"
)

// blot is a connected patch of ink.
type blot struct {
	pixels  []image.Point
	box     image.Rectangle
	mass    float64 // its ink
	weight  float64 // its ink, counting for less towards the picture's edge
	outline int     // the sides of its pixels that face paper
}

func (b *blot) size() int { return max(b.box.Dx(), b.box.Dy()) }

// merit is high for a blot that is long, dark and central.
func (b *blot) merit() float64 { return b.weight * b.weight / b.mass * float64(b.size()) }

// penWidth takes the blot for a line, whose area is its length times its width
// and whose outline is twice its length. Steps along the two axes overstate an
// outline by 4/π on average.
func (b *blot) penWidth() float64 {
	return 2 * float64(len(b.pixels)) / (float64(b.outline) * math.Pi / 4)
}

// strength returns the contrast at the heart of the blot's strokes.
func (b *blot) strength(marks plane) int { return b.tones(marks).quantile(0.97) }

func (b *blot) tones(marks plane) *histogram {
	var tones histogram
	for _, p := range b.pixels {
		tones[marks.row(p.Y)[p.X]]++
	}
	return &tones
}

// shareAlong returns the share of the blot that lies within reach of the edge of box.
func (b *blot) shareAlong(box image.Rectangle, reach int) float64 {
	inner, along := box.Inset(reach), 0
	for _, p := range b.pixels {
		if !p.In(inner) {
			along++
		}
	}
	return float64(along) / float64(len(b.pixels))
}

// nearest returns which of others has a pixel nearest to b's box, if any is within reach.
func (b *blot) nearest(others []*blot, reach int) (nearest *blot, distance int) {
	distance = reach + 1
	for _, other := range others {
		if !other.box.Overlaps(b.box.Inset(-reach)) {
			continue
		}
		for _, p := range other.pixels {
			if d := max(b.box.Min.X-p.X, p.X-b.box.Max.X+1, b.box.Min.Y-p.Y, p.Y-b.box.Max.Y+1); d < distance {
				nearest, distance = other, d
			}
		}
	}
	return nearest, distance
}

// blotsOf returns the blots of pixels at or above threshold, the most like writing first.
func blotsOf(marks plane, threshold int) (blots []*blot) {
	const most = 600 // past any number that is read; the rest is grain
	seen := make([]bool, len(marks.pix))
	for i, v := range marks.pix {
		if int(v) >= threshold && !seen[i] {
			blots = append(blots, flood(marks, threshold, image.Pt(i%marks.w, i/marks.w), seen))
		}
	}
	slices.SortStableFunc(blots, func(a, b *blot) int { return cmp.Compare(b.merit(), a.merit()) })
	return blots[:min(len(blots), most)]
}

// flood collects the blot that holds pixel start.
func flood(marks plane, threshold int, start image.Point, seen []bool) *blot {
	b := &blot{pixels: []image.Point{start}}
	seen[start.Y*marks.w+start.X] = true
	for next := 0; next < len(b.pixels); next++ {
		p := b.pixels[next]
		value := float64(marks.row(p.Y)[p.X])
		b.box = b.box.Union(image.Rect(p.X, p.Y, p.X+1, p.Y+1))
		b.mass, b.weight, b.outline = b.mass+value, b.weight+value*marks.centrality(p.X, p.Y), b.outline+5
		for y := max(0, p.Y-1); y <= min(marks.h-1, p.Y+1); y++ {
			for x := max(0, p.X-1); x <= min(marks.w-1, p.X+1); x++ {
				if i := y*marks.w + x; int(marks.pix[i]) >= threshold {
					if x == p.X || y == p.Y { // itself, or one of four neighbours
						b.outline--
					}
					if !seen[i] {
						seen[i], b.pixels = true, append(b.pixels, image.Pt(x, y))
					}
				}
			}
		}
	}
	return b
}
