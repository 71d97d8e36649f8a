package mail

import (
	"bytes"
	"errors"
	"io"

	"bayeslab/models/email"
	"bayeslab/models/say"
	"bayeslab/wasm/job"
	"bayeslab/wasm/job/survey"
	"bayeslab/web/ui"
)

// opening is a message on its way from a file. It is stale once the mailbox no longer points to it.
type opening struct{ row int }

// largestLetter is the largest file that the page reads itself, in bytes.
const largestLetter = 2 << 20

func (c *Mailbox) isReadingLetter() bool { return c.opening != nil && c.opening.row == none }

// readLetter shows a small file at once if it cannot be a mailbox, which spares
// one .eml the worker's download. Any other file is left to the survey.
func (c *Mailbox) readLetter() {
	this, file := &opening{none}, c.files[0]
	c.opening = this
	go func() {
		raw, err := io.ReadAll(job.Open(file))
		c.view.browser.Update(func() {
			if c.opening != this {
				return
			}
			if c.opening = nil; err != nil || !mayBeMailbox(raw) {
				c.close()
				c.showRaw(raw, err, file.Name())
			}
		})
	}()
}

// mayBeMailbox reports whether raw is empty, has a separator line, or is compressed or in UTF-16.
func mayBeMailbox(raw []byte) bool {
	return len(raw) == 0 || bytes.Contains(raw, []byte("\nFrom ")) || bytes.Contains(raw, []byte("\rFrom ")) || bytes.IndexByte(raw, 0) >= 0
}

// fetch has the worker read the selected message. One fetch runs at a time, so quick clicks start no more workers.
func (c *Mailbox) fetch() {
	if c.opening != nil || c.selected == none {
		return
	}
	row := c.rows[c.selected]
	place := c.files[row.File].Name()
	if row.Number > 0 {
		place = say.Text("mail:place", row.Number, place)
	}
	if row.Headline == survey.Unreadable {
		c.showRaw(nil, errors.New(row.Title), place)
		return
	}
	this, raw := &opening{c.selected}, []byte(nil)
	c.opening = this
	c.view.show(nil, nil, "")
	c.view.browser.Start(survey.FetchRequest(c.files, row), func(parts [][]byte) { raw = parts[0] }, func(err error) {
		if c.opening != this {
			return
		}
		if c.opening = nil; c.selected == this.row {
			c.showRaw(raw, err, place)
		} else {
			c.fetch()
		}
	})
}

func (c *Mailbox) showRaw(raw []byte, err error, place string) {
	var message *email.Message
	if err == nil {
		message, err = email.Read(raw)
	}
	if err != nil {
		c.view.show(nil, say.Error("mail:not-read", place, err), "")
		return
	}
	origin := say.Text("mail:opened", place)
	if message.Subject != "" {
		origin = say.Text("mail:opened-subject", place, ui.Shorten(message.Subject, 120))
	}
	c.view.show(message, nil, origin)
}
