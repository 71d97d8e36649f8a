// Package cutting is the job that cuts a picture's writing into digits. The page
// names the digits itself, with the visitor's model and lessons.
package cutting

import (
	"encoding/binary"
	"image"
	"math"
	"slices"

	"bayeslab/models/digit"
	"bayeslab/models/ink"
	"bayeslab/models/ink/photo"
	"bayeslab/models/number"
	"bayeslab/models/say"
	"bayeslab/wasm/job"
)

// Name is the job's name.
const Name = "cutting"

// Pixels is a picture as the browser decoded it, which may be on its side: see photo.Turned.
type Pixels struct {
	Stored       *image.NRGBA // from (0, 0), with no gap between its rows
	QuarterTurns int
	Mirror       bool
}

// StoredPart returns where a part of the upright picture, which has this size, lies among the stored pixels.
// It holds at least one.
func (p Pixels) StoredPart(part image.Rectangle, size image.Point) image.Rectangle {
	part.Min = image.Pt(min(part.Min.X, size.X-1), min(part.Min.Y, size.Y-1))
	part.Max = image.Pt(max(part.Max.X, part.Min.X+1), max(part.Max.Y, part.Min.Y+1))
	if p.Mirror {
		part = image.Rect(size.X-part.Max.X, part.Min.Y, size.X-part.Min.X, part.Max.Y)
	}
	for range p.QuarterTurns {
		part, size = image.Rect(part.Min.Y, size.X-part.Max.X, part.Max.Y, size.X-part.Min.X), image.Pt(size.Y, size.X)
	}
	return part
}

// Request asks for the digits in pixels, which show a part of some larger
// picture at any scale. The answer is in that picture's pixels.
func Request(pixels Pixels, part image.Rectangle) job.Request {
	turn := []byte{byte(pixels.QuarterTurns), 0}
	if pixels.Mirror {
		turn[1] = 1
	}
	boxes := appendBox(appendBox(nil, ink.BoxOf(pixels.Stored.Rect)), ink.BoxOf(part))
	return job.Request{Name: Name, Input: [][]byte{pixels.Stored.Pix, turn, boxes}}
}

// Run does the job, and sends one result.
func Run(request job.Request, send func(parts ...[]byte)) error {
	pix, turn, boxes := request.Input[0], request.Input[1], request.Input[2]
	size, part := boxAt(boxes, 0), boxAt(boxes, 1)
	stored := &image.NRGBA{Pix: pix, Stride: 4 * int(size.Width()), Rect: image.Rect(0, 0, int(size.Width()), int(size.Height()))}
	upright := photo.Turned{Stored: stored, QuarterTurns: int(turn[0]), Mirror: turn[1] == 1}
	writing, err := photo.Find(upright)
	if err != nil {
		return err
	}
	model, err := digit.Shipped(digit.Names[0])
	if err != nil {
		return err
	}
	cut := number.CutPicture(model, writing)

	scale := part.Size() / size.Size()
	inPicture := func(b ink.Box) ink.Box { return b.Scaled(scale, part.Min) }
	parts := [][]byte{cut.Whole[:], []byte(cut.After), []byte(cut.Doubt)}
	for _, g := range cut.Glyphs {
		parts = append(parts, g.Grid[:], []byte(g.Before), appendBox(appendBox(nil, inPicture(g.Box)), inPicture(g.Frame)))
	}
	send(parts...)
	return nil
}

// Result reads what Run sent.
func Result(parts [][]byte) *number.Cut {
	cut := &number.Cut{Whole: ink.Grid(parts[0]), After: string(parts[1]), Doubt: say.Key(parts[2]), Pictured: true}
	for g := range slices.Chunk(parts[3:], 3) {
		fitted := ink.Fitted{Grid: ink.Grid(g[0]), Frame: boxAt(g[2], 1)}
		cut.Glyphs = append(cut.Glyphs, number.Glyph{Fitted: fitted, Before: string(g[1]), Box: boxAt(g[2], 0)})
	}
	return cut
}

func appendBox(data []byte, b ink.Box) []byte {
	for _, x := range [...]float64{b.Min.X, b.Min.Y, b.Max.X, b.Max.Y} {
		data = binary.LittleEndian.AppendUint64(data, math.Float64bits(x))
	}
	return data
}

// boxAt reads one of the boxes that appendBox wrote.
func boxAt(data []byte, index int) ink.Box {
	x := func(i int) float64 { return math.Float64frombits(binary.LittleEndian.Uint64(data[8*(4*index+i):])) }
	return ink.Box{Min: ink.Point{X: x(0), Y: x(1)}, Max: ink.Point{X: x(2), Y: x(3)}}
}
