package digitdata

import (
	"bytes"
	"encoding/binary"
	"encoding/csv"
	"math"
	"slices"
	"strconv"
	"strings"

	"bayeslab/models/ink"
	"bayeslab/models/say"
)

const (
	separators = ",;\t| "
	maxRowSize = 1 << 16
)

// table describes the rows of one CSV file.
type table struct {
	separator byte
	columns   int
	label     int   // its column, or NoLabel
	ignored   []int // columns such as the row's number
}

// parseCSV reads rows of 784 grey values, with or without a label.
func parseCSV(name string, data []byte) ([]Item, error) {
	lines, err := linesOf(data, separators+"\"\r")
	if err != nil || len(lines) == 0 {
		return nil, err
	}
	t, rows, err := findTable(lines)
	if err != nil {
		return nil, err
	}
	return itemsOf(name, rows, func(text []byte, item *Item) error {
		if t.parsePlain(text, item) && isPlain(&item.Grid) {
			return nil
		}
		return t.parse(text, item)
	}), nil
}

// split returns a row's fields, trimmed, less any empty ones at the end.
func (t *table) split(text []byte) ([]string, error) {
	if len(text) > maxRowSize {
		return nil, say.Error("digitdata:long-row", maxRowSize)
	}
	reader := csv.NewReader(bytes.NewReader(text))
	reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = rune(t.separator), true, t.separator != '\t'
	fields, err := reader.Read()
	for i, field := range fields {
		fields[i] = strings.TrimSpace(field)
	}
	for len(fields) > 0 && fields[len(fields)-1] == "" {
		fields = fields[:len(fields)-1]
	}
	return fields, err
}

// parse reads any row, or says what is wrong with it.
func (t *table) parse(text []byte, item *Item) error {
	fields, err := t.split(text)
	if err != nil {
		return err
	}
	if len(fields) != t.columns {
		return say.Error("digitdata:uneven-row", len(fields), t.columns)
	}
	var values [ink.Cells]float64
	cell, fraction := 0, -1
	for column, field := range fields {
		switch {
		case slices.Contains(t.ignored, column):
		case column == t.label:
			if item.Label, err = parseLabel(field); err != nil {
				return err
			}
		default:
			value, ok := parseNumber(field)
			if !ok || !isWhole(value, 255) && (value < 0 || value > 1) {
				return badGrey(column, field)
			} else if !isWhole(value, 255) && fraction < 0 {
				fraction = column
			}
			values[cell] = value
			cell++
		}
	}
	if fraction >= 0 && slices.Max(values[:]) > 1 {
		return badGrey(fraction, fields[fraction])
	}
	item.Grid, err = gridOf(&values)
	return err
}

func badGrey(column int, field string) error {
	return say.Error("digitdata:not-grey", column+1, quoted(field))
}

// parseNumber reads a number however it is spelled: 7, 7.0, 7,0 or 7e0.
func parseNumber(text string) (float64, bool) {
	if len(text) > 4 && text[len(text)-4] == ',' && text[0] != '0' { // "1,000" may be a thousand
		return 0, false
	}
	value, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	return value, err == nil && !math.IsNaN(value)
}

func isWhole(value, limit float64) bool {
	return value >= 0 && value <= limit && value == math.Floor(value)
}

// parsePlain is a short cut, twenty times as fast as parse, for a row of bare
// numbers. It reports false for anything else, which parse then judges.
func (t *table) parsePlain(text []byte, item *Item) bool {
	if t.label > 0 || t.ignored != nil {
		return false
	}
	if t.label == 0 {
		if len(text) < 2 || text[0]-'0' > 9 || text[1] != t.separator {
			return false
		}
		item.Label, text = int(text[0]-'0'), text[2:]
	}
	fourZeros := (uint64(t.separator)<<8 | '0') * 0x0001_0001_0001_0001
	at := 0
	for cell := 0; cell < ink.Cells; cell++ {
		for at+8 <= len(text) && binary.LittleEndian.Uint64(text[at:]) == fourZeros {
			at, cell = at+8, cell+4
		}
		start, value := at, 0
		for ; at < len(text) && text[at]-'0' <= 9; at++ {
			value = 10*value + int(text[at]-'0')
		}
		if cell >= ink.Cells || uint(at-start-1) > 2 || value > 255 || at < len(text) && text[at] != t.separator {
			return false
		}
		item.Grid[cell] = ink.Level(uint8(value))
		at++
	}
	return at == len(text)+1
}
