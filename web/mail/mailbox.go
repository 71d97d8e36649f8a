package mail

import (
	"bayeslab/models/caution"
	"bayeslab/models/say"
	"bayeslab/models/spam"
	"bayeslab/wasm/job/survey"
	"bayeslab/web/ui"
)

const rowsPerPage = 10

// everything is the filter that lets every row through.
const everything = survey.Unreadable + 1

// Mailbox lists the answers for opened files, with their totals. The worker
// judges the messages, and the page reads only the one that is opened.
type Mailbox struct {
	view  *View
	files []ui.File
	size  int64

	model  *spam.Model // that gave the rows
	cancel func()      // nil unless the survey is running
	read   int64
	rows   []survey.Row
	totals [everything + 1]int
	notes  string

	filter   caution.Headline
	page     int
	listed   []int // the rows in sight; nil when that is out of date
	selected int   // or none
	opening  *opening
}

const none = -1

func (c *Mailbox) open(files []ui.File) {
	c.close()
	c.files, c.selected = files, 0
	for _, file := range files {
		c.size += file.Size()
	}
	if len(files) == 1 && c.size <= largestLetter {
		c.readLetter()
	}
}

func (c *Mailbox) close() {
	if c.cancel != nil {
		c.cancel()
	}
	*c = Mailbox{view: c.view, filter: everything, selected: none}
}

// dismiss closes the mailbox at the visitor's wish.
func (c *Mailbox) dismiss() {
	if c.selected != none {
		c.view.show(nil, nil, "")
	}
	c.close()
	c.view.browser.Focus("mail-paste")
}

// deselect notes that the text box's message has taken the place of the mailbox's.
func (c *Mailbox) deselect() {
	if c.selected = none; !c.isVisible() {
		c.close()
	}
}

// judgeWith surveys the files, again if the model or its lessons have changed.
// New rows replace the old ones in place, so the list stays where it was.
func (c *Mailbox) judgeWith(model *spam.Model) {
	if model == c.model || c.files == nil || c.isReadingLetter() || c.model != nil && !c.isVisible() {
		return
	}
	if c.cancel != nil {
		c.cancel()
	}
	c.model, c.read = model, 0
	next, lessons := 0, c.view.store.File()
	if c.view.store.Off() {
		lessons = nil
	}
	c.cancel = c.view.browser.Start(survey.Request(c.files, c.view.modelSource(), lessons), func(parts [][]byte) {
		batch := survey.DecodeBatch(parts[0])
		isFirst := len(c.rows) == 0 && len(batch.Rows) > 0
		for _, row := range batch.Rows {
			c.set(next, row)
			next++
		}
		if c.read, c.notes, c.listed = batch.Read, batch.Notes, nil; isFirst && c.selected == 0 {
			c.fetch()
		}
	}, func(err error) {
		if c.cancel = nil; err != nil {
			c.view.problem = ui.Sentence(err.Error())
		}
	})
}

func (c *Mailbox) set(i int, row survey.Row) {
	if i == len(c.rows) {
		c.rows = append(c.rows, row)
		c.totals[everything]++
	} else {
		c.totals[c.rows[i].Headline]--
	}
	c.rows[i] = row
	c.totals[row.Headline]++
}

// Compute finds the rows in sight. Vugu calls it before each build.
func (c *Mailbox) Compute() {
	if c.listed != nil {
		return
	}
	c.page = min(c.page, max(c.totals[c.filter]-1, 0)/rowsPerPage)
	c.listed = []int{}
	for i, skip := 0, c.page*rowsPerPage; i < len(c.rows) && len(c.listed) < rowsPerPage; i++ {
		if c.filter == everything || c.filter == c.rows[i].Headline {
			if skip--; skip < 0 {
				c.listed = append(c.listed, i)
			}
		}
	}
}

func (c *Mailbox) setFilter(filter caution.Headline) { c.filter, c.page, c.listed = filter, 0, nil }

func (c *Mailbox) turn(by int) {
	if c.canTurn(by) {
		c.page, c.listed = c.page+by, nil
	}
}

func (c *Mailbox) canTurn(by int) bool {
	return c.page+by >= 0 && (c.page+by)*rowsPerPage < c.totals[c.filter]
}

func (c *Mailbox) pick(row int) {
	c.view.Box.vacate()
	c.selected = row
	c.fetch()
	c.view.browser.Focus("mail-answer")
}

// isVisible reports whether there is, or may yet be, more to show than one message.
func (c *Mailbox) isVisible() bool { return len(c.rows) > 1 || c.cancel != nil || c.notes != "" }

// isBusy reports whether a message is on its way.
func (c *Mailbox) isBusy() bool {
	return c.opening != nil || c.selected != none && c.cancel != nil && len(c.rows) == 0
}

func (c *Mailbox) title() string {
	if c.cancel != nil {
		return say.Text("mail:reading-messages", len(c.rows))
	}
	return say.Text("mail:messages", len(c.rows))
}

func (c *Mailbox) position() string {
	if len(c.listed) == 0 {
		return say.Text("mail:none")
	}
	first := c.page * rowsPerPage
	return say.Text("mail:position", first+1, first+len(c.listed), c.totals[c.filter])
}

// filters returns those worth a button.
func (c *Mailbox) filters() []caution.Headline {
	filters := []caution.Headline{everything, caution.Spam, caution.Careful, caution.Unsure, caution.NothingFound}
	if c.totals[survey.Unreadable] > 0 {
		filters = append(filters, survey.Unreadable)
	}
	return filters
}

func headlineName(headline caution.Headline) string {
	switch headline {
	case everything:
		return say.Text("mail:all")
	case survey.Unreadable:
		return say.Text("mail:unreadable")
	}
	return headline.String()
}
