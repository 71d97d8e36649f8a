package digits

import (
	"encoding/base64"
	"encoding/binary"

	"bayeslab/models/ink"
)

// A drawing travels in a link as URL-safe base64 of varints: for each stroke its
// number of points, then each point's step from the one before. The pad keeps
// whole coordinates, so nothing is lost.

func encodeDrawing(drawing ink.Drawing) string {
	var data []byte
	var x, y int64
	for _, stroke := range drawing {
		data = binary.AppendVarint(data, int64(len(stroke)))
		for _, p := range stroke {
			data = binary.AppendVarint(binary.AppendVarint(data, int64(p.X)-x), int64(p.Y)-y)
			x, y = int64(p.X), int64(p.Y)
		}
	}
	return base64.RawURLEncoding.EncodeToString(data)
}

// decodeDrawing refuses what could not have been drawn on a pad of this width.
func decodeDrawing(text string, width float64) (drawing ink.Drawing, ok bool) {
	data, err := base64.RawURLEncoding.DecodeString(text)
	ok = err == nil
	next := func() float64 {
		value, size := binary.Varint(data)
		ok, data = ok && size > 0, data[max(size, 0):]
		return float64(value)
	}
	var at ink.Point
	for room := float64(maxPadPoints); ok && len(data) > 0; {
		points := next()
		if room -= points; points < 1 || room < 0 {
			return nil, false
		}
		stroke := make(ink.Stroke, int(points))
		for i := range stroke {
			at = ink.Point{X: at.X + next(), Y: at.Y + next()}
			stroke[i], ok = at, ok && at == snapped(at, width)
		}
		drawing = append(drawing, stroke)
	}
	return drawing, ok
}
