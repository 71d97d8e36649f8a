package score

import "bayeslab/models/digit"

// Digits counts a digit model's answers. An unsure answer still names a digit,
// and so is right or wrong. A blank is wrong, and unsure, and so is a drawing
// for which a model without smoothing rules out every digit.
type Digits struct {
	Table         [10][10]int // by truth, then by answer; blanks are not in it
	Blank, Unsure int
}

// Add counts one verdict on a drawing of truth.
func (d *Digits) Add(truth int, v *digit.Verdict) {
	if !v.Sure {
		d.Unsure++
	}
	if v.Blank || v.RuledOut {
		d.Blank++
	} else {
		d.Table[truth][v.Digit]++
	}
}

// Total returns how many drawings were judged.
func (d *Digits) Total() int {
	total := d.Blank
	for _, row := range d.Table {
		for _, n := range row {
			total += n
		}
	}
	return total
}

// Correct returns how many answers were the truth.
func (d *Digits) Correct() (correct int) {
	for truth, row := range d.Table {
		correct += row[truth]
	}
	return correct
}

// Confusion returns a copy of the table, as a row for each true digit.
func (d *Digits) Confusion() (rows [][]int) {
	for _, row := range d.Table {
		rows = append(rows, row[:])
	}
	return rows
}
