package digitdata

import (
	"slices"
	"strings"
	"unicode"

	"bayeslab/models/ink"
	"bayeslab/models/say"
)

// findColumns learns which columns are not grey values, from the header if there is one, and else from the rows.
func (t *table) findColumns(header []string, rows []line) error {
	// The names of the pixels, such as pixel7 or 3x12, are alike.
	isOdd := func(column int) bool { return header != nil && stem(header[column]) != stem(header[len(header)/2]) }
	t.label = slices.IndexFunc(header, namesLabel)
	for column, name := range header {
		if column != t.label && (namesID(name) || t.label >= 0 && isOdd(column) && t.spare() > 0) {
			t.ignored = append(t.ignored, column)
		}
	}
	sample := t.sample(rows)
	// Ten rows may be one of each digit, in order, but more may not.
	if t.ignored == nil && t.label < 0 && countsRows(sample, 0) && (t.spare() == 2 || t.spare() == 1 && len(sample) > 10) {
		t.ignored = []int{0}
	}
	if t.spare() == 0 {
		return nil
	} else if t.spare() != 1 || t.label >= 0 {
		return say.Error("digitdata:columns", t.columns)
	}
	first, last := 0, t.columns-1
	for slices.Contains(t.ignored, first) {
		first++
	}
	for slices.Contains(t.ignored, last) {
		last--
	}
	switch {
	case isOdd(first) && len(sample) > 2 && countsRows(sample, first):
		return say.Error("digitdata:unclear-column", first+1, quoted(header[first]))
	case isOdd(first):
		t.label = first
	case isOdd(last):
		t.label = last
	default:
		return t.findLabelsByValue(sample, first, last)
	}
	return nil
}

// spare returns how many columns are not yet accounted for.
func (t *table) spare() int {
	if t.label == NoLabel {
		return t.columns - len(t.ignored) - ink.Cells
	}
	return t.columns - len(t.ignored) - ink.Cells - 1
}

// findLabelsByValue chooses between a table's two ends. One holds labels, and
// the other a corner of the picture, which is nearly always paper.
func (t *table) findLabelsByValue(sample [][]string, first, last int) error {
	firstDigits, firstOthers := census(sample, first)
	lastDigits, lastOthers := census(sample, last)
	switch {
	case lastOthers > firstOthers, firstDigits >= 2*lastDigits && 2*firstOthers <= len(sample):
		t.label = first
	case lastDigits >= 2*firstDigits:
		t.label = last
	default:
		return say.Error("digitdata:unclear-labels")
	}
	return nil
}

// census counts the values in a column that are from 1 to 9, and the numbers that are no digit.
func census(sample [][]string, column int) (digits, others int) {
	for _, fields := range sample {
		switch value, ok := parseNumber(fields[column]); {
		case !ok || value == 0:
		case isWhole(value, 9):
			digits++
		default:
			others++
		}
	}
	return digits, others
}

// checkLabels refuses a table with many labels past 9: those below are then no digits either.
func (t *table) checkLabels(rows []line) error {
	if t.label == NoLabel {
		return nil
	}
	sample := t.sample(rows)
	if _, others := census(sample, t.label); others > max(2, len(sample)/20) {
		return say.Error("digitdata:not-labels", t.label+1)
	}
	return nil
}

// sample returns the fields of the first rows, and of some spread over the rest, since a table may be sorted.
func (t *table) sample(rows []line) (sample [][]string) {
	const spread = 48
	for i := 0; i < len(rows); i++ {
		if fields, err := t.split(rows[i].text); err == nil && len(fields) == t.columns {
			sample = append(sample, fields)
		}
		if i >= firstRows {
			i += len(rows) / spread
		}
	}
	return sample
}

// firstRows is how many rows of a sample follow one another.
const firstRows = 12

// countsRows reports whether a column goes up by one from row to row.
func countsRows(sample [][]string, column int) bool {
	var start float64
	for i, fields := range sample[:min(len(sample), firstRows)] {
		value, ok := parseNumber(fields[column])
		if i == 0 {
			start = value
		}
		if !ok || value != start+float64(i) {
			return false
		}
	}
	return len(sample) > 1
}

func stem(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

func namesLabel(name string) bool {
	return !strings.ContainsAny(name, "0123456789") && slices.Contains([]string{"label", "labels", "class", "digit", "target", "y", "标签"}, stem(name))
}

// namesID knows the names of a column of row numbers. pandas and R leave theirs empty.
func namesID(name string) bool {
	return name == "" || strings.HasPrefix(name, "Unnamed: ") ||
		!strings.ContainsAny(name, "0123456789") && slices.Contains([]string{"id", "idx", "index", "row", "rowid", "imageid"}, stem(name))
}
