package photo

import (
	"image"
	"math"
)

// A picture is examined at about this size, at which a ballpoint line in a photo
// of a whole page still shows. A strip may be longer, since it is low.
const workingPixels, longestStrip = 800 * 640, 2400

// reduction returns how many of a picture's pixels, each way, become one.
func reduction(box image.Rectangle) int {
	w, h := float64(box.Dx()), float64(box.Dy())
	return int(math.Ceil(max(math.Sqrt(w*h/workingPixels), max(w, h)/longestStrip)))
}

// greyOf averages img down to the working size and lays it on paper.
func greyOf(img image.Image) plane {
	if t, ok := img.(Turned); ok {
		return t.upright(greyOf(t.Stored))
	}
	box := img.Bounds()
	factor := reduction(box)
	grey := newPlane((box.Dx()+factor-1)/factor, (box.Dy()+factor-1)/factor)
	alpha := newPlane(grey.w, grey.h)
	sums := make([]block, grey.w)
	for y := range grey.h {
		clear(sums)
		for row := y * factor; row < min(box.Dy(), (y+1)*factor); row++ {
			addRow(sums, img, box.Min.Y+row, factor)
		}
		for x, b := range sums {
			grey.pix[y*grey.w+x], alpha.pix[y*grey.w+x] = uint8(b.grey/b.pixels), uint8(b.alpha/b.pixels)
		}
	}
	paper := paperBehind(grey, alpha)
	for i, a := range alpha.pix {
		grey.pix[i] = uint8(min(255, int(grey.pix[i])+paper*int(^a)/255))
	}
	return grey
}

// block sums the pixels that become one. Grey is premultiplied by alpha.
type block struct{ grey, alpha, pixels uint64 }

// addRow adds row y of img to sums, factor pixels to a block.
func addRow(sums []block, img image.Image, y, factor int) {
	left, width := img.Bounds().Min.X, img.Bounds().Dx()
	switch img := img.(type) {
	case *image.Gray:
		addGrey(sums, img.Pix[img.PixOffset(left, y):][:width], factor)
	case *image.YCbCr:
		addGrey(sums, img.Y[img.YOffset(left, y):][:width], factor)
	case *image.RGBA:
		addColour(sums, img.Pix[img.PixOffset(left, y):][:4*width], factor, true)
	case *image.NRGBA:
		addColour(sums, img.Pix[img.PixOffset(left, y):][:4*width], factor, false)
	default:
		row := make([]uint8, 0, 4*width)
		for x := range width {
			r, g, b, a := img.At(left+x, y).RGBA()
			row = append(row, uint8(r>>8), uint8(g>>8), uint8(b>>8), uint8(a>>8))
		}
		addColour(sums, row, factor, true)
	}
}

func addGrey(sums []block, row []uint8, factor int) {
	for i := range sums {
		run := row[i*factor : min(len(row), (i+1)*factor)]
		var grey uint64
		for _, v := range run {
			grey += uint64(v)
		}
		sums[i].add(grey, 255*uint64(len(run)), len(run))
	}
}

func addColour(sums []block, row []uint8, factor int, premultiplied bool) {
	for i := range sums {
		run := row[4*i*factor : min(len(row), 4*(i+1)*factor)]
		var grey, alpha uint64
		for rest := run; len(rest) >= 4; rest = rest[4:] {
			luma := (77*uint64(rest[0]) + 150*uint64(rest[1]) + 29*uint64(rest[2])) >> 8 // as JPEG weighs them
			if !premultiplied && rest[3] != 255 {
				luma = luma * uint64(rest[3]) / 255
			}
			grey, alpha = grey+luma, alpha+uint64(rest[3])
		}
		sums[i].add(grey, alpha, len(run)/4)
	}
}

func (b *block) add(grey, alpha uint64, pixels int) {
	b.grey, b.alpha, b.pixels = b.grey+grey, b.alpha+alpha, b.pixels+uint64(pixels)
}

// paperBehind chooses the tone to show through a picture's transparent parts.
// What is opaque is either the ink, which needs a contrast, or a card with ink
// on it, which the paper should continue.
func paperBehind(grey, alpha plane) int {
	if histogramOf(alpha.pix).quantile(0) == 255 {
		return 0 // nothing shows through
	}
	var tones histogram
	var box image.Rectangle
	solid := max(1, histogramOf(alpha.pix).quantile(1)/2)
	for i, a := range alpha.pix {
		if int(a) >= solid {
			tones[min(255, int(grey.pix[i])*255/int(a))]++
			box = box.Union(image.Rect(i%alpha.w, i/alpha.w, i%alpha.w+1, i/alpha.w+1))
		}
	}
	tone := tones.quantile(0.5)
	twoToned := tones.quantile(0.999)-tones.quantile(0.001) > 64
	switch {
	case twoToned && 4*tones.count(0, 255) > 3*box.Dx()*box.Dy():
		return tone
	case tone < 128:
		return 255
	default:
		return 0
	}
}
