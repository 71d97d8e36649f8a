package learn

import "bayeslab/web/ui"

type report struct{ digits, mail []evaluation }

// evaluation is one model's result on one test set. The rows of confusion are the
// truth and its columns the answers; for mail, ham and spam by ham, unsure and spam.
type evaluation struct {
	model, set string
	confusion  [][]int
}

func readReport(reportFile string) report {
	number := func(n any) int { return int(n.(float64)) }
	row := func(numbers any) []int { return ui.Each(numbers, number) }
	read := func(value any) evaluation {
		fields := value.(ui.Object)
		return evaluation{fields["model"].(string), fields["set"].(string), ui.Each(fields["confusion"], row)}
	}
	file := ui.DecodeObject(reportFile)
	return report{ui.Each(file["digits"], read), ui.Each(file["mail"], read)}
}

func (e evaluation) total() (n int) {
	for _, row := range e.confusion {
		for _, count := range row {
			n += count
		}
	}
	return n
}

// correct is for digits, whose table is square.
func (e evaluation) correct() (n int) {
	for d, row := range e.confusion {
		n += row[d]
	}
	return n
}
