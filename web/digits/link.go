package digits

import (
	"cmp"
	"encoding/base64"
	"encoding/binary"

	"bayeslab/models/digit"
	"bayeslab/models/ink"
	"bayeslab/web/store"
	"bayeslab/web/ui"
)

// Link implements ui.Linked. A photo stays out of it, and leaves the pad blank.
func (c *View) Link() ui.Link {
	link := c.sketch.link()
	if c.model != store.LabModel { // which no other page has
		link.Set("model", c.model, digit.Names[0])
	}
	return link
}

func (s sketch) link() ui.Link {
	link := ui.Link{}
	if s.sample != nil {
		link.Set("sample", s.sample.name, digitSamples[0].name)
		return link
	}
	if link["ink"] = encodeDrawing(s.strokes); s.wide {
		link["pad"] = "wide"
	}
	return link
}

// Follow implements ui.Linked. What was on the pad is one Undo away.
func (c *View) Follow(link ui.Link) error {
	model, modelErr := link.OneOf("model", digit.Names)
	next, err := linkedSketch(link)
	if c.model = model; next.link().String() != c.sketch.link().String() {
		c.replace(next)
	}
	return cmp.Or(modelErr, err)
}

func linkedSketch(link ui.Link) (sketch, error) {
	text, drawn := link["ink"]
	if !drawn {
		name := cmp.Or(link["sample"], digitSamples[0].name)
		for _, sample := range digitSamples {
			if sample.name == name {
				return sample.sketch(), nil
			}
		}
		return digitSamples[0].sketch(), link.Wrong("sample")
	}
	shape, err := link.OneOf("pad", []string{"square", "wide"})
	next := sketch{wide: shape == "wide"}
	strokes, ok := decodeDrawing(text, next.width())
	if !ok {
		return next, link.Wrong("ink")
	}
	next.strokes = strokes
	return next, err
}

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
