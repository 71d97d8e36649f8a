package teach

import (
	"errors"
	"slices"
	"strings"
	"time"

	"bayeslab/models/percent"
	"bayeslab/models/profile"
	"bayeslab/models/say"
	"bayeslab/models/score"
	"bayeslab/models/spam"
	"bayeslab/wasm/job/learning"
	"bayeslab/web/store"
	"bayeslab/web/ui"
)

// MailboxLesson teaches whole mailboxes: choose, say which kind, wait, read the report.
// The worker reads them, and the profile is untouched until it ends, so cancelling loses nothing.
type MailboxLesson struct {
	browser Browser
	store   *store.Store

	files    []ui.File
	size     int64
	question string
	asking   bool

	stop      func() // set while the worker reads
	saving    bool
	progress  learning.Progress
	cancelled bool

	report   profile.Report
	reported store.Stamp
	problem  string
}

func (c *MailboxLesson) working() bool { return c.stop != nil || c.saving }

// stage asks which kind of mail some files hold.
func (c *MailboxLesson) stage(files []ui.File) {
	c.browser.Focus("mailbox-result")
	if c.working() {
		c.problem = say.Text("teach:busy")
		return
	}
	*c = MailboxLesson{browser: c.browser, store: c.store, files: files, asking: true}
	for _, file := range files {
		c.size += file.Size()
	}
	if c.size == 0 {
		c.start(spam.Unsure) // no answer would matter, and the reader knows what is wrong
		return
	}
	c.question = say.Text("teach:which-kind", describe(files), sizeOf(c.size))
}

func sizeOf(bytes int64) string {
	if bytes >= 10e6 {
		return ui.Thousands(int(bytes/1e6)) + " MB"
	}
	return ui.Thousands(int(bytes+999)/1000) + " kB"
}

// describe names what was chosen: one file, one folder, or several things.
func describe(files []ui.File) string {
	folder, _, inFolder := strings.Cut(files[0].Path(), "/")
	switch {
	case inFolder && strings.HasPrefix(files[len(files)-1].Path(), folder+"/"):
		return say.Text("teach:folder", folder, len(files))
	case len(files) == 1:
		return files[0].Name()
	}
	return say.Text("teach:files", len(files))
}

func (c *MailboxLesson) dismiss() {
	c.asking, c.files = false, nil
	c.browser.Focus("mailbox-file")
}

func (c *MailboxLesson) start(said spam.Label) {
	if c.asking {
		c.asking, c.reported, c.problem = false, 0, ""
		c.browser.Focus("mailbox-result")
		c.read(said)
	}
}

func (c *MailboxLesson) read(said spam.Label) {
	c.progress = learning.Progress{}
	c.stop = c.browser.Start(learning.Request(c.files, said, c.store.File()), func(parts [][]byte) {
		c.progress = learning.Decode(parts)
	}, func(err error) {
		if c.stop = nil; err != nil {
			c.fail(err)
		} else {
			c.save(said)
		}
	})
}

func (c *MailboxLesson) save(said spam.Label) {
	encoded := c.progress.Result
	c.saving, c.progress.Result = true, nil
	c.store.Change(func(p *profile.Profile) error {
		result, err := profile.DecodeResult(encoded)
		if err == nil {
			c.report, err = p.Accept(result, time.Now().Unix())
		}
		return err
	}, func(err error) {
		switch c.saving = false; {
		case errors.Is(err, profile.ErrStale):
			// Messages were skipped as known by a lesson that has since gone, perhaps in another tab.
			c.saving = true
			c.store.Reload(func() {
				c.saving = false
				c.read(said)
			})
		case err != nil:
			c.fail(err)
		default:
			c.reported, c.problem = c.store.Stamp(), c.progress.Failures
			// If no message had a label, the visitor can still say which kind they are.
			c.asking = said == spam.Unsure && c.progress.Found > 0 && c.report.Learned()+c.report.Skipped() == 0
		}
	})
}

func (c *MailboxLesson) fail(err error) { c.problem = say.Text("teach:failed", err) }

func (c *MailboxLesson) cancel() {
	if c.stop != nil {
		c.stop()
		c.stop, c.files, c.cancelled, c.problem = nil, nil, true, ""
		c.browser.Focus("mailbox-result")
	}
}

func (c *MailboxLesson) doing() string {
	switch {
	case c.saving:
		return say.Text("teach:saving")
	case c.progress.Bytes == 0:
		return say.Text("teach:starting")
	}
	return say.Text("teach:read", c.progress.Found)
}

func (c *MailboxLesson) isReportTrue() bool { return c.reported == c.store.Stamp() }

func (c *MailboxLesson) found() string { return say.Text("teach:found", c.progress.Found) }

func (c *MailboxLesson) learned() string {
	if r := &c.report; r.Learned() > 0 {
		return say.Text("teach:learned", r.Learned(), r.Spam, r.Ham)
	}
	return say.Text("teach:nothing-new")
}

// details accounts for every message that was not simply learned.
func (c *MailboxLesson) details() []string {
	return slices.Concat(c.report.Counts(), c.progress.Skipped)
}

func wrong(s score.Mail) string { return percent.Share(s.Errors(), s.Total()) }

func (c *MailboxLesson) notes() (notes []string) {
	if n := c.report.HeldBack(); n > 0 {
		notes = append(notes, say.Text("teach:measured", n))
	}
	notes = append(notes, c.report.Notes()...)
	if note := caveat(c.store); note != "" && c.report.Learned() > 0 {
		notes = append(notes, note)
	}
	return notes
}
