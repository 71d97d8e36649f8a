package digitdata

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"
	"strings"

	"bayeslab/models/ink"
	"bayeslab/models/say"
)

const maxTitles = 100 // lines above a table

// findTable passes over any title and header, and learns the layout from the first wide row.
func findTable(lines []line) (t table, rows []line, err error) {
	for i, l := range lines[:min(len(lines), maxTitles)] {
		t.separator = commonestSeparator(l.text)
		fields, err := t.split(l.text)
		if err != nil {
			return t, nil, say.Error("digitdata:line", l.number, err)
		}
		if len(fields) > 1 && fields[0] == "#" { // numpy's savetxt, with spaces
			fields = fields[1:]
		}
		header := isHeader(fields)
		if t.columns = len(fields); t.columns < ink.Side || header && t.columns < ink.Cells/2 {
			continue // a title
		}
		var names []string
		if rows = lines[i:]; header {
			names, rows = fields, rows[1:]
		}
		if err := t.findColumns(names, rows); err != nil {
			return t, nil, err
		}
		return t, rows, cmp.Or(t.checkOrder(names), t.checkLabels(rows))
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
		value, ok := parseNumber(field)
		if !ok || value > 255 && max(value-float64(i), float64(i)-value) <= 2 {
			names++
		}
	}
	return 2*names > len(fields)
}

// checkOrder refuses a header whose numbers, as in pixel7 or 3x12, do not ascend.
func (t *table) checkOrder(header []string) error {
	var before []int
	for column, name := range header {
		var numbers []int
		for _, digits := range strings.FieldsFunc(name, func(r rune) bool { return r < '0' || r > '9' }) {
			number, _ := strconv.Atoi(digits) // one too large counts as the largest
			numbers = append(numbers, number)
		}
		if column == t.label || slices.Contains(t.ignored, column) {
			continue
		}
		if slices.Compare(numbers, before) < 0 {
			return say.Error("digitdata:disorder", column+1, quoted(name))
		}
		before = numbers
	}
	return nil
}
