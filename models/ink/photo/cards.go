package photo

import (
	"image"
	"math"
	"slices"
)

// card is a sheet, a sticky note, a sign or a badge: a plain convex patch that
// differs in tone from all around it. It holds its columns in each row of a
// small copy of the picture.
type card struct {
	box         image.Rectangle
	left, right []int
}

// writingOnCards returns the writing on the cards in a picture, if it has any with writing on them.
func writingOnCards(grey plane) (pieces []piece) {
	const searchSide, most = 200, 24
	if grey.side() < smallSide {
		return nil
	}
	factor := (grey.side() + searchSide - 1) / searchSide
	factor = max(1, min(factor, min(grey.w, grey.h)/60))
	small := grey.reduced(factor)
	patches := blotsOf(plainParts(small), 1)
	var cards []card
	var all image.Rectangle
	for _, patch := range patches[:min(len(patches), most)] {
		c, ok := cardOf(patch, small)
		if !ok || slices.ContainsFunc(cards, func(d card) bool { return d.box.Overlaps(c.box) }) {
			continue
		}
		if on := c.writing(grey, factor); on != nil {
			cards, pieces, all = append(cards, c), append(pieces, on...), all.Union(c.box)
		}
	}
	if middle := image.Rect(small.w/3, small.h/3, small.w*2/3, small.h*2/3); !all.Overlaps(middle) {
		return nil // a logo or a stamp, beside what the picture is of
	}
	return pieces
}

// plainParts marks the pixels whose neighbours all have nearly their tone.
func plainParts(p plane) plane {
	spread, darkest := p.dilated(1), p.inverted().dilated(1)
	for i, v := range darkest.pix {
		spread.pix[i] -= ^v
	}
	most := uint8(min(40, 8+2*histogramOf(spread.pix).quantile(0.05)))
	for i, v := range spread.pix {
		spread.pix[i] = 0
		if v <= most {
			spread.pix[i] = 255
		}
	}
	return spread
}

func cardOf(patch *blot, small plane) (c card, ok bool) {
	box := patch.box
	if min(box.Dx(), box.Dy()) < 12 || !box.In(small.bounds().Inset(1)) {
		return c, false
	}
	c = card{box, slices.Repeat([]int{small.w}, box.Dy()), make([]int, box.Dy())}
	for _, p := range patch.pixels {
		y := p.Y - box.Min.Y
		c.left[y], c.right[y] = min(c.left[y], p.X), max(c.right[y], p.X+1)
	}
	dented := c.area()
	c.fillDents()
	// A bold 0 or 8 is convex too, but it is taller than wide and has larger holes.
	plain := float64(len(patch.pixels)) / float64(c.area())
	isRound := 10*box.Dx() >= 9*box.Dy() && 100*dented > 96*c.area()
	return c, 2*c.area() > box.Dx()*box.Dy() && (plain > 0.75 || plain > 0.45 && isRound) && c.standsOut(small)
}

func (c *card) holds(p image.Point) bool {
	return p.In(c.box) && p.X >= c.left[p.Y-c.box.Min.Y] && p.X < c.right[p.Y-c.box.Min.Y]
}

// standsOut reports whether the card differs from what lies beyond it, in nearly every
// direction. The hole in a 0 differs from what is just outside it too, but not further out.
func (c *card) standsOut(small plane) bool {
	const directions = 24
	middle, alike := c.box.Min.Add(c.box.Max).Div(2), 0
	for i := range directions {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / directions)
		at := func(r int) image.Point { return middle.Add(image.Pt(int(cos*float64(r)), int(sin*float64(r)))) }
		tone := func(r int) int {
			return int(small.row(min(small.h-1, max(0, at(r).Y)))[min(small.w-1, max(0, at(r).X))])
		}
		edge := 0
		for c.holds(at(edge + 1)) {
			edge++
		}
		if slices.ContainsFunc([]int{5, 9, 13}, func(beyond int) bool { return max(tone(edge)-tone(edge+beyond), tone(edge+beyond)-tone(edge)) <= 10 }) {
			alike++
		}
	}
	return alike <= directions/5
}

func (c *card) area() (pixels int) {
	for y, left := range c.left {
		pixels += c.right[y] - left
	}
	return pixels
}

// fillDents makes each side bulge steadily to its widest row.
func (c *card) fillDents() {
	leftmost, rightmost := slices.Index(c.left, c.box.Min.X), slices.Index(c.right, c.box.Max.X)
	for y := 1; y < len(c.left); y++ {
		up := len(c.left) - 1 - y
		if y < leftmost {
			c.left[y] = min(c.left[y], c.left[y-1])
		}
		if up > leftmost {
			c.left[up] = min(c.left[up], c.left[up+1])
		}
		if y < rightmost {
			c.right[y] = max(c.right[y], c.right[y-1])
		}
		if up > rightmost {
			c.right[up] = max(c.right[up], c.right[up+1])
		}
	}
}

// writing reads the card as a picture of its own, in which its paper continues
// to the corners. It returns nil unless that holds strokes.
func (c *card) writing(grey plane, factor int) []piece {
	box := image.Rectangle{c.box.Min.Mul(factor), c.box.Max.Mul(factor)}
	paper := grey.cropped(box)
	for y := range paper.h {
		row, left, right := paper.row(y), (c.left[y/factor]-c.box.Min.X)*factor, (c.right[y/factor]-c.box.Min.X)*factor
		for x := range row {
			row[x] = row[min(right-1, max(left, x))]
		}
	}
	pieces := writingOn(paper)
	if pieces == nil {
		return nil
	}
	first := pieces[0].ink
	if inked := histogramOf(first.pix).count(128, 255); 2*inked > first.side()*first.side() || 40*first.side() < paper.side() || first.side() < 10 {
		return nil // the hole in a 0, or a speck
	}
	for i := range pieces {
		p := &pieces[i]
		p.box = p.box.Add(box.Min)
		for j, v := range p.ink.pix {
			if at := p.box.Min.Add(image.Pt(j%p.ink.w, j/p.ink.w)).Div(factor); v > 0 && !p.isDot && (!c.holds(at.Add(image.Pt(1, 1))) || !c.holds(at.Sub(image.Pt(1, 1)))) {
				return nil // the writing runs off it, so its edge is only a shadow's
			}
		}
	}
	return pieces
}
