package photo

import (
	"cmp"
	"image"
	"slices"

	"bayeslab/models/ink"
)

// blot is a connected patch of ink.
type blot struct {
	pixels []int32
	box    image.Rectangle
	mass   float64 // its ink
	weight float64 // its ink, counting for less towards the picture's edge
}

func (b *blot) size() int { return max(b.box.Dx(), b.box.Dy()) }

// centrality is 1 for a blot in the middle of the picture, and 0 for one on its edge.
func (b *blot) centrality() float64 { return b.weight / b.mass }

// merit is high for a blot that is long, dark and central.
func (b *blot) merit() float64 { return b.weight * b.centrality() * float64(b.size()) }

// isSurround reports whether the blot is a table, a frame or a thumb: it holds
// the picture's corners, or it touches the edge and keeps to it.
func (b *blot) isSurround(p plane) bool {
	cornered := b.box == p.bounds()
	for _, corner := range p.corners() {
		cornered = cornered && slices.Contains(b.pixels, int32(corner))
	}
	return cornered || b.box != p.bounds() && !b.box.In(p.bounds().Inset(1)) && b.centrality() < 0.25
}

// writingIn returns the blots that make up the writing, at full contrast.
func writingIn(marks plane) (pieces []piece) {
	// The first threshold only has to clear the paper's grain. The ink that it
	// finds sets the second, which also clears smudges and print from overleaf.
	tones := histogramOf(marks.pix)
	threshold := min(96, faintest+3*(tones.quantile(0.5)-tones.quantile(0.25)))
	blots := blotsOf(marks, threshold)
	if len(blots) == 0 {
		return nil
	}
	strength := strengthOf(blots[0], marks)
	if strength < 2*threshold && blots[0].size() < ink.Side/4 { // a chance clump of grain
		return nil
	}
	low, full := strength/8, strength
	if blots[0].size() > 2*ink.BoxSide { // no need for grey edges: even out the pen's pressure
		low, full = strength*2/5, strength*2/3
	}
	if low > threshold {
		blots = blotsOf(marks, low)
	}
	if len(blots) == 0 {
		return nil
	}
	kept, _ := gather(blots)
	for _, b := range kept {
		p := piece{newPlane(b.box.Dx(), b.box.Dy()), b.box}
		for _, i := range b.pixels {
			p.ink.row(int(i)/marks.w - b.box.Min.Y)[int(i)%marks.w-b.box.Min.X] = uint8(min(255, int(marks.pix[i])*255/full))
		}
		pieces = append(pieces, p)
	}
	return pieces
}

// strengthOf returns the contrast at the heart of a blot's strokes.
func strengthOf(b *blot, marks plane) int {
	var tones histogram
	for _, i := range b.pixels {
		tones[marks.pix[i]]++
	}
	return tones.quantile(0.97)
}

// gather starts from the first blot and takes in the rest of the writing.
func gather(blots []*blot) (kept []*blot, box image.Rectangle) {
	first, rest := blots[0], blots[1:]
	kept, box = []*blot{first}, first.box
	for before := 0; before < len(kept); {
		before = len(kept)
		rest = slices.DeleteFunc(rest, func(b *blot) bool {
			if reach := b.reach(first, max(box.Dx(), box.Dy())); reach == 0 || !b.box.Overlaps(box.Inset(-reach)) {
				return false
			}
			kept, box = append(kept, b), box.Union(b.box)
			return true
		})
	}
	return kept, box
}

// reach returns how far b may lie from writing of the given size, of which first
// is the main part, and still belong to it. It is 0 for a speck.
func (b *blot) reach(first *blot, size int) int {
	switch length, mass := float64(b.size())/float64(first.size()), b.mass/first.mass; {
	case 2*b.box.Dy() > first.box.Dy() && mass > 0.15 && b.centrality() > first.centrality()/8: // a second digit
		return size * 3 / 2
	case length > 0.15 && mass > 0.04 && b.centrality() > first.centrality()/2: // a loose stroke
		return size/4 + 1
	case mass > 0.015: // where the pen skipped
		return size/16 + 2
	}
	return 0
}

// blotsOf returns the blots of pixels at or above threshold that are most like
// a digit, best first.
func blotsOf(marks plane, threshold int) (blots []*blot) {
	const most = 256
	seen := make([]bool, len(marks.pix))
	for i, v := range marks.pix {
		if int(v) < threshold || seen[i] {
			continue
		}
		if b := flood(marks, threshold, i, seen); !b.isSurround(marks) {
			blots = append(blots, b)
		}
	}
	slices.SortStableFunc(blots, func(a, b *blot) int { return cmp.Compare(b.merit(), a.merit()) })
	return blots[:min(len(blots), most)]
}

// flood collects the blot that holds pixel start.
func flood(marks plane, threshold, start int, seen []bool) *blot {
	b := &blot{pixels: []int32{int32(start)}}
	seen[start] = true
	for next := 0; next < len(b.pixels); next++ {
		i := int(b.pixels[next])
		x, y := i%marks.w, i/marks.w
		b.box = b.box.Union(image.Rect(x, y, x+1, y+1))
		b.mass += float64(marks.pix[i])
		b.weight += float64(marks.pix[i]) * marks.centrality(x, y)
		for row := max(0, y-1); row <= min(marks.h-1, y+1); row++ {
			for j := row*marks.w + max(0, x-1); j <= row*marks.w+min(marks.w-1, x+1); j++ {
				if !seen[j] && int(marks.pix[j]) >= threshold {
					seen[j] = true
					b.pixels = append(b.pixels, int32(j))
				}
			}
		}
	}
	return b
}
