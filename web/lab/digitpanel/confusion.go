package digitpanel

import (
	"math"
	"strconv"

	"github.com/vugu/vugu"

	"bayeslab/models/digit"
	"bayeslab/models/digitlab"
	"bayeslab/models/ink"
	"bayeslab/models/say"
	"bayeslab/wasm/job/digitbench"
	"bayeslab/web/lab/figure"
	"bayeslab/web/ui"
)

// pageSize is how many of a cell's digits are shown at a time.
const pageSize = 24

// Confusion is the table of true digits against answers, and the test digits in one of its cells.
type Confusion struct {
	view   *View
	run    *run
	table  [digit.Digits][digit.NoAnswer + 1]int
	chosen digitlab.Outcome
	picked bool // the visitor chose the cell, which is otherwise the commonest mistake
	first  int  // the first of its digits that is shown

	grids    []ink.Grid
	pictures []vugu.HTML
	cancel   func()
	built    bool // the page shows it as it is
}

func (c *Confusion) follow(r *run) {
	c.run, c.table = r, [digit.Digits][digit.NoAnswer + 1]int{}
	worst := 0
	for _, o := range r.outcomes {
		c.table[o.Truth][o.Answer]++
		if n := c.count(o); !c.picked && !o.Right() && o.Answer != digit.NoAnswer && n > worst {
			worst, c.chosen = n, o
		}
	}
	c.load(0)
}

// needsBuilding reports, once, that something has changed. The table's hundred buttons are most of the cost of a render.
func (c *Confusion) needsBuilding() bool {
	needs := !c.built
	c.built = true
	return needs
}

func (c *Confusion) count(o digitlab.Outcome) int { return c.table[o.Truth][o.Answer] }

func (c *Confusion) choose(cell digitlab.Outcome) {
	c.chosen, c.picked = cell, true
	c.load(0)
}

func (c *Confusion) more() {
	if c.first += pageSize; c.first >= c.count(c.chosen) {
		c.first = 0
	}
	c.load(c.first)
}

// load asks the worker for a page of the chosen cell's digits.
func (c *Confusion) load(first int) {
	var places []int
	for place, o := range c.run.outcomes {
		if o == c.chosen {
			places = append(places, place)
		}
	}
	if c.first, c.built = first, false; c.cancel != nil {
		c.cancel()
	}
	request := digitbench.AskExamples(c.run.set.own, places[first:min(len(places), first+pageSize)])
	c.cancel = c.view.browser.Start(request, func(parts [][]byte) {
		c.grids, c.pictures, c.built = digitbench.Grids(parts), nil, false
		for i := range c.grids {
			c.pictures = append(c.pictures, ui.GridPicture(&c.grids[i]))
		}
	}, c.view.then(func() {}))
}

// open shows a digit in the Digits view, with the model that judged it.
func (c *Confusion) open(i int) {
	c.view.browser.Hand("digits", "model", c.run.file)
	c.view.browser.Hand("digits", "grid", c.grids[i][:])
}

func (c *Confusion) rows() int {
	if c.run == nil {
		return 0
	}
	return digit.Digits
}

func cells(truth int) (row [digit.Digits]digitlab.Outcome) {
	for answer := range row {
		row[answer] = digitlab.Outcome{Truth: uint8(truth), Answer: uint8(answer)}
	}
	return row
}

// heat grades a mistake from 0 to 4, by its share of the test digits.
func (c *Confusion) heat(cell digitlab.Outcome) string {
	if cell.Right() {
		return "right"
	}
	return strconv.Itoa(min(4, int(math.Sqrt(2000*float64(c.count(cell))/float64(c.run.total())))))
}

func (c *Confusion) describe(cell digitlab.Outcome) string {
	return say.Text("lab:taken-for", strconv.Itoa(c.count(cell)), int(cell.Truth), int(cell.Answer))
}

func (c *Confusion) save() {
	rows := [][]string{{"digit"}}
	for truth, counts := range c.table {
		rows[0] = append(rows[0], "read as "+strconv.Itoa(truth))
		rows = append(rows, []string{strconv.Itoa(truth)})
		for _, n := range counts {
			rows[truth+1] = append(rows[truth+1], strconv.Itoa(n))
		}
	}
	rows[0] = append(rows[0], "no answer")
	c.view.browser.Download("digit-confusion.csv", figure.CSV(rows))
}
