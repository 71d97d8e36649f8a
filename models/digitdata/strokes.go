package digitdata

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"

	"bayeslab/models/ink"
	"bayeslab/models/say"
)

const (
	strokeExample = `{"strokes":[[[x,y],[x,y]]],"label":7}`
	maxRecordSize = 200 * ink.MaxPoints // in bytes; room for the longest numbers, indented
)

// parseStrokes reads JSON Lines, a drawing to a line. A file that is instead
// one indented drawing, or one array of drawings, is read as well.
func parseStrokes(name string, data []byte) ([]Item, error) {
	records, err := linesOf(data, " \t\r")
	switch start := bytes.TrimSpace(data); {
	case start[0] == '[' && bytes.HasPrefix(bytes.TrimSpace(start[1:]), []byte("{")):
		records, err = elementsOf(start)
	case len(records) > 1 && json.Valid(start):
		records = []line{{start, 1}}
	}
	if err != nil {
		return nil, err
	}
	return itemsOf(name, records, parseDrawing), nil
}

// elementsOf returns the elements of a JSON array.
func elementsOf(array []byte) (elements []line, err error) {
	decoder := json.NewDecoder(bytes.NewReader(array))
	for _, err = decoder.Token(); err == nil && decoder.More(); {
		if len(elements) == MaxItems {
			return nil, errTooMany
		}
		var element json.RawMessage
		if err = decoder.Decode(&element); err == nil {
			elements = append(elements, line{element, len(elements) + 1})
		}
	}
	if err == nil {
		_, err = decoder.Token()
	}
	if err == nil && decoder.InputOffset() < int64(len(array)) {
		err = say.Error("digitdata:more-follows")
	}
	if err != nil {
		return nil, say.Error("digitdata:broken-array", len(elements), err)
	}
	return elements, nil
}

func parseDrawing(text []byte, item *Item) (err error) {
	if len(text) > maxRecordSize || bytes.Count(text, []byte("[")) > 2*ink.MaxPoints+1 {
		return ink.ErrTooManyPoints
	}
	var record struct {
		Strokes [][][]*float64 // a pointer tells null from 0
		Label   json.RawMessage
	}
	if err := json.Unmarshal(text, &record); err != nil {
		if syntax := new(json.SyntaxError); errors.As(err, &syntax) {
			return say.Error("digitdata:not-json", err, strokeExample)
		}
		return say.Error("digitdata:form", strokeExample)
	}
	if record.Strokes == nil {
		return say.Error("digitdata:no-strokes", strokeExample)
	}
	item.Drawing = make(ink.Drawing, len(record.Strokes))
	for i, points := range record.Strokes {
		for j, p := range points {
			if len(p) < 2 || len(p) > 4 || p[0] == nil || p[1] == nil { // time and pressure may follow
				return say.Error("digitdata:point", j+1, i+1)
			}
			item.Drawing[i] = append(item.Drawing[i], ink.Point{X: *p[0], Y: *p[1]})
		}
	}
	if label := string(record.Label); label != "null" {
		if item.Label, err = parseLabel(strings.Trim(label, `" `)); err != nil {
			return err
		}
	}
	item.Grid, err = item.Drawing.Grid()
	return err
}
