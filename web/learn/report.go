package learn

import (
	"slices"

	"bayeslab/web/ui"
)

// report is what `tools models` measured. The ladder's models lead from the textbook's to the shipped one.
type report struct{ digits, mail, ladder []evaluation }

// evaluation is one model's result on one test set. The rows of confusion are the
// truth and its columns the answers; for mail, ham and spam by ham, unsure and spam.
type evaluation struct {
	model, set     string
	correct, total int
	confusion      [][]int
}

func readReport(reportFile string) report {
	number := func(n any) int { return int(n.(float64)) }
	row := func(numbers any) []int { return ui.Each(numbers, number) }
	read := func(value any) evaluation {
		fields := value.(ui.Object)
		return evaluation{fields["model"].(string), fields["set"].(string), number(fields["correct"]), number(fields["total"]), ui.Each(fields["confusion"], row)}
	}
	file := ui.DecodeObject(reportFile)
	return report{ui.Each(file["digits"], read), ui.Each(file["mail"], read), ui.Each(file["ladder"], read)}
}

func (r report) digitResult(model, set string) evaluation {
	return r.digits[slices.IndexFunc(r.digits, func(e evaluation) bool { return e.model == model && e.set == set })]
}
