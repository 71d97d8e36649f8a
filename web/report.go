package web

import (
	_ "embed"
	"sync"
)

// reportFile is written by `tools models`, with the code behind `tools eval`.
//
//go:embed report.json
var reportFile string

type report struct{ digits, mail []evaluation }

// evaluation is one model's result on one test set. The rows of confusion are the
// truth and its columns the answers; for mail, ham and spam by ham, unsure and spam.
type evaluation struct {
	model, set string
	confusion  [][]int
}

var shippedReport = sync.OnceValue(func() report {
	number := func(n any) int { return int(n.(float64)) }
	row := func(numbers any) []int { return each(numbers, number) }
	read := func(value any) evaluation {
		fields := value.(object)
		return evaluation{fields["model"].(string), fields["set"].(string), each(fields["confusion"], row)}
	}
	file := decodeObject(reportFile)
	return report{each(file["digits"], read), each(file["mail"], read)}
})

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
