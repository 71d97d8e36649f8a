package mail

import (
	"cmp"
	"errors"
	"fmt"
	"sync/atomic"

	"github.com/vugu/vugu"

	"bayeslab/models/email"
	"bayeslab/models/spam"
	"bayeslab/web/ui"
)

const rowsPerPage = 10

// MailboxList lists the verdicts on opened files, a page at a time.
//
// It holds only the page in sight and streams the files again for another, so
// a mailbox of any size opens at once.
type MailboxList struct {
	view     *View
	files    []ui.File
	page     int
	rows     []mailboxRow
	more     bool // there is a next page
	selected int
	loading  bool
	request  atomic.Int64 // changes when the page being loaded is no longer wanted
	judge    *spam.Model
}

type mailboxRow struct {
	file    string
	message *email.Message
	err     error
	verdict spam.Verdict
}

func (c *MailboxList) open(files []ui.File) {
	c.close()
	c.files = files
	c.load(0)
}

func (c *MailboxList) close() {
	c.request.Add(1)
	c.files, c.rows, c.page, c.more, c.loading = nil, nil, 0, false, false
}

func (c *MailboxList) turn(by int) {
	if c.canTurn(by) {
		c.load(c.page + by)
	}
}

func (c *MailboxList) canTurn(by int) bool { return by < 0 && c.page > 0 || by > 0 && c.more }

func (c *MailboxList) load(page int) {
	request, files := c.request.Add(1), c.files
	c.loading = true
	go func() {
		var rows []mailboxRow
		skip, more := page*rowsPerPage, false
		for letter := range ui.Mailbox(files, func(int) {}).All() {
			if more = len(rows) == rowsPerPage; more || c.request.Load() != request {
				break
			}
			if skip--; skip < 0 {
				message, err := letter.Read()
				rows = append(rows, mailboxRow{file: letter.File, message: message, err: err})
			}
		}
		if len(rows) == 0 {
			rows = []mailboxRow{{file: files[0].Name(), err: errors.New("it holds no message")}}
		}
		c.view.browser.Update(func() {
			if c.request.Load() == request {
				c.page, c.rows, c.more, c.loading, c.judge = page, rows, more, false, nil
				c.pick(0)
			}
		})
	}()
}

func (c *MailboxList) judgeWith(model *spam.Model) {
	if model == c.judge || !c.visible() {
		return
	}
	c.judge = model
	for i, row := range c.rows {
		if row.err == nil {
			c.rows[i].verdict = model.Judge(row.message)
		}
	}
}

func (c *MailboxList) pick(i int) {
	row := c.rows[i]
	if row.err != nil {
		row.err = fmt.Errorf("could not read %s: %w", row.file, row.err)
	}
	origin := "From " + row.file
	if c.visible() {
		origin += fmt.Sprintf(", message %s in the list", ui.Thousands(c.page*rowsPerPage+i+1))
	}
	c.selected = i
	c.view.show(row.message, row.err, origin)
}

// visible reports whether there is more than one message to list.
func (c *MailboxList) visible() bool { return c.page > 0 || len(c.rows) > 1 }

func (c *MailboxList) position() string {
	if c.loading {
		return "Reading…"
	}
	first := c.page * rowsPerPage
	return fmt.Sprintf("Messages %s to %s", ui.Thousands(first+1), ui.Thousands(first+len(c.rows)))
}

func (r *mailboxRow) label() vugu.HTML {
	class, verdict, title := "error", "Unreadable", r.file
	if r.err == nil {
		class, verdict, title = r.verdict.Label.String(), labelNames[r.verdict.Label], cmp.Or(r.message.Subject, r.message.From, r.file)
	}
	return ui.Markup(`<b class="%s">%s</b> <bdi translate="no">%s</bdi>`, class, verdict, ui.Shorten(title, 200))
}
