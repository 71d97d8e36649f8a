package digitdata

import (
	"bytes"
	"strconv"
	"strings"

	"bayeslab/models/ink"
	"bayeslab/models/say"
)

// parseUnipen reads pen strokes in the layout of the pendigits set, where y points up:
//
//	.SEGMENT DIGIT 0 ? "8"
//	.COMMENT 8 12 224          the digit, the writer, a serial number
//	.PEN_DOWN
//	 267 333
//	.PEN_UP
func parseUnipen(name string, data []byte) ([]Item, error) {
	var segments []line
	for i, text := range bytes.Split(data, []byte(".SEGMENT"))[1:] {
		if i == MaxItems {
			return nil, errTooMany
		}
		segments = append(segments, line{text, i + 1})
	}
	return itemsOf(name, segments, parseSegment), nil
}

func parseSegment(text []byte, item *Item) (err error) {
	if len(text) > maxRecordSize {
		return ink.ErrTooManyPoints
	}
	heading, body, _ := strings.Cut(string(text), "\n")
	_, label, _ := strings.Cut(heading, `"`)
	if item.Label, err = parseLabel(strings.Trim(label, "\" \r")); err != nil {
		return err
	}
	down := false
	for row := range strings.Lines(body) {
		switch fields := strings.Fields(row); {
		case len(fields) == 0:
		case fields[0] == ".PEN_DOWN":
			down, item.Drawing = true, append(item.Drawing, nil)
		case fields[0] == ".PEN_UP":
			down = false
		case fields[0] == ".COMMENT" && len(fields) == 4:
			item.Writer, _ = strconv.Atoi(fields[2]) // any other comment names no writer
		case down && fields[0][0] != '.':
			x, errX := strconv.ParseFloat(fields[0], 64)
			y, errY := strconv.ParseFloat(fields[min(1, len(fields)-1)], 64)
			if len(fields) < 2 || errX != nil || errY != nil {
				return say.Error("digitdata:not-point", quoted(strings.TrimSpace(row)))
			}
			stroke := &item.Drawing[len(item.Drawing)-1]
			*stroke = append(*stroke, ink.Point{X: x, Y: -y})
		}
	}
	item.Grid, err = item.Drawing.Grid()
	return err
}
