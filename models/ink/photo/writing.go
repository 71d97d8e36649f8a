package photo

import (
	"image"

	"bayeslab/models/ink"
)

// Writing is the ink of a picture, in connected pieces. Every position that it
// takes or gives is in the picture's own pixels.
type Writing struct {
	pieces  []piece
	side    int // the longer side of the working plane
	picture image.Rectangle
	factor  float64 // the picture's pixels to one of the plane's
}

// piece is a patch of ink at full contrast, and its place on the working plane.
type piece struct {
	ink   plane
	box   image.Rectangle
	isDot bool // it stands apart, and is no part of a digit
}

// Pieces returns the number of pieces.
func (w *Writing) Pieces() int { return len(w.pieces) }

// Bounds returns the box around all the pieces.
func (w *Writing) Bounds() ink.Box {
	var box image.Rectangle
	for _, p := range w.pieces {
		box = box.Union(p.box)
	}
	return w.boxInPicture(box)
}

func (w *Writing) inPicture(x, y float64) ink.Point {
	return ink.Point{X: float64(w.picture.Min.X) + x*w.factor, Y: float64(w.picture.Min.Y) + y*w.factor}
}

func (w *Writing) boxInPicture(r image.Rectangle) ink.Box {
	b := ink.BoxOf(r)
	return ink.Box{Min: w.inPicture(b.Min.X, b.Min.Y), Max: w.inPicture(b.Max.X, b.Max.Y)}
}

// eachRow calls visit with each row of a span, trimmed to its ink, and where that starts on the plane.
func (w *Writing) eachRow(s ink.Span, visit func(x, y int, row []uint8)) {
	p := w.pieces[s.Piece]
	column := func(x float64) int {
		return int(min(float64(p.ink.w), max(0, (x-float64(w.picture.Min.X))/w.factor-float64(p.box.Min.X)+0.5)))
	}
	first, last := column(s.Left), column(s.Right)
	for y := range p.ink.h {
		row, left, right := p.ink.row(y), first, last
		for left < right && row[left] == 0 {
			left++
		}
		for left < right && row[right-1] == 0 {
			right--
		}
		if left < right {
			visit(p.box.Min.X+left, p.box.Min.Y+y, row[left:right])
		}
	}
}

// Outline returns a line across each row of a span's ink.
func (w *Writing) Outline(s ink.Span) (rows ink.Drawing) {
	w.eachRow(s, func(x, y int, row []uint8) {
		across := w.boxInPicture(image.Rect(x, y, x+len(row), y+1))
		rows = append(rows, ink.Stroke{across.Min, across.Max})
	})
	return rows
}

// Whole puts the writing on one grid, less the dots beside it.
func (w *Writing) Whole() ink.Fitted {
	var spans []ink.Span
	for i, p := range w.pieces {
		if !p.isDot {
			spans = append(spans, ink.Whole(i))
		}
	}
	return w.Fit(spans)
}

// Fit scales some of the writing to MNIST's box, and centres it.
func (w *Writing) Fit(spans []ink.Span) ink.Fitted {
	var box image.Rectangle
	for _, s := range spans {
		w.eachRow(s, func(x, y int, row []uint8) { box = box.Union(image.Rect(x, y, x+len(row), y+1)) })
	}
	digit := newPlane(box.Dx(), box.Dy())
	switch {
	case box.Empty():
		return ink.Fitted{}
	case digit.side() < 6 && w.side > 4*digit.side(), 60*digit.side() < w.side:
		return ink.Dot(w.boxInPicture(box))
	}
	for _, s := range spans {
		w.eachRow(s, func(x, y int, row []uint8) { raise(digit.row(y - box.Min.Y)[x-box.Min.X:], row) })
	}
	bold := thickened(digit)
	sheet, step := fitted(bold)
	grown := float64(bold.w-digit.w) / 2
	return sheet.Centred(w.inPicture(float64(box.Min.X)-grown, float64(box.Min.Y)-grown), step*w.factor)
}
