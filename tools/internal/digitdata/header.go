package digitdata

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"bayeslab/models/ink"
)

const maxTitles = 100 // lines above a table

// findTable passes over any title and header, and learns the layout from the first wide row.
func findTable(lines []line) (t table, rows []line, err error) {
	for i, l := range lines[:min(len(lines), maxTitles)] {
		t.separator = commonestSeparator(l.text)
		fields, err := t.split(l.text)
		if err != nil {
			return t, nil, fmt.Errorf("line %d: %w", l.number, err)
		}
		header := isHeader(fields)
		if t.columns = len(fields); t.columns < ink.Side || header && t.columns < ink.Cells/2 {
			continue // a title
		}
		switch t.columns {
		case ink.Cells:
			t.label = NoLabel
		case ink.Cells + 1:
			t.label = max(0, slices.IndexFunc(fields, namesLabel))
		default:
			return t, nil, fmt.Errorf("line %d has %d columns: a row must be a label and 784 grey values, or those values alone", l.number, t.columns)
		}
		if !header {
			return t, lines[i:], nil
		}
		return t, lines[i+1:], t.checkOrder(fields)
	}
	return t, nil, errFormat
}

func commonestSeparator(text []byte) byte {
	count := func(separator byte) int {
		n := bytes.Count(text, []byte{separator})
		if separator == ' ' || separator == ',' { // these may also pad fields or mark decimals
			return min(n, ink.Cells/2-strings.IndexByte(", ", separator))
		}
		return n
	}
	return slices.MaxFunc([]byte(separators), func(a, b byte) int { return count(a) - count(b) })
}

// isHeader reports whether most fields are names, or the columns' own numbers.
func isHeader(fields []string) bool {
	names := 0
	for i, field := range fields {
		value, err := strconv.ParseFloat(strings.Replace(field, ",", ".", 1), 64)
		if err != nil || value > 255 && max(value-float64(i), float64(i)-value) <= 1 {
			names++
		}
	}
	return 2*names > len(fields)
}

func namesLabel(name string) bool {
	return slices.Contains([]string{"label", "labels", "class", "digit", "target", "y"}, strings.ToLower(name))
}

// checkOrder refuses a header whose numbers, as in pixel7 or 3x12, do not ascend.
func (t table) checkOrder(header []string) error {
	var before []int
	for column, name := range header {
		var numbers []int
		for _, digits := range strings.FieldsFunc(name, func(r rune) bool { return r < '0' || r > '9' }) {
			number, _ := strconv.Atoi(digits) // one too large counts as the largest
			numbers = append(numbers, number)
		}
		if column == t.label {
			continue
		}
		if slices.Compare(numbers, before) < 0 {
			return fmt.Errorf("column %d, %.20q, is out of order: put the label first, then the pixels row by row", column+1, name)
		}
		before = numbers
	}
	return nil
}
