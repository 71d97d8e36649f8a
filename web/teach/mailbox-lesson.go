package teach

import (
	"cmp"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/vugu/vugu"

	"bayeslab/models/profile"
	"bayeslab/models/spam"
	"bayeslab/web/store"
	"bayeslab/web/ui"
)

const progressInterval = 200 * time.Millisecond

// MailboxLesson teaches whole mailboxes: choose, say which kind, wait, read the report.
type MailboxLesson struct {
	browser Browser
	store   *store.Store

	staged  []ui.File
	job     *mailboxJob
	report  vugu.HTML
	problem string
}

// mailboxJob is an import under way. The profile is untouched until it ends, so cancelling loses nothing.
type mailboxJob struct {
	cancelled atomic.Bool
	size      int64
	shown     mailboxProgress
}

type mailboxProgress struct {
	bytes            int64
	messages, failed int
	firstFailure     error
}

func (c *MailboxLesson) stage(files []ui.File) {
	if c.job != nil {
		c.problem = "One mailbox is being read. Wait for it, or cancel it."
		return
	}
	c.staged, c.report, c.problem = files, "", ""
}

func totalSize(files []ui.File) (size int64) {
	for _, file := range files {
		size += file.Size()
	}
	return size
}

func (c *MailboxLesson) question() string {
	name := ui.Count(len(c.staged), "file")
	if len(c.staged) == 1 {
		name = c.staged[0].Name()
	}
	return fmt.Sprintf("%s, %s kB. Which kind of mail is it?", name, ui.Thousands(int(totalSize(c.staged)+999)/1000))
}

func (c *MailboxLesson) start(said spam.Label) {
	files, job := c.staged, &mailboxJob{size: totalSize(c.staged)}
	lesson := c.store.Profile().NewImport(ui.Must(spam.Shipped(spam.Names[0])))
	c.staged, c.job = nil, job
	go func() {
		progress := job.run(c.browser, files, lesson, said)
		c.browser.Update(func() {
			if !job.cancelled.Load() {
				c.finish(lesson, progress)
			}
		})
	}()
}

func (j *mailboxJob) run(browser Browser, files []ui.File, lesson *profile.Import, said spam.Label) (progress mailboxProgress) {
	reported := time.Now()
	for letter := range ui.Mailbox(files, func(n int) { progress.bytes += int64(n) }).Labelled(said) {
		if j.cancelled.Load() {
			break
		}
		message, err := letter.Read()
		if err == nil {
			err = lesson.Add(message, letter.Label)
		}
		if progress.messages++; err != nil {
			progress.failed++
			progress.firstFailure = cmp.Or(progress.firstFailure, fmt.Errorf("%s: %w", letter.File, err))
		}
		if time.Since(reported) > progressInterval {
			browser.Update(func() { j.shown = progress })
			reported = time.Now()
		}
	}
	return progress
}

func (c *MailboxLesson) cancel() {
	if c.job != nil {
		c.job.cancelled.Store(true)
		c.job, c.report, c.problem = nil, "<p>Cancelled. Your profile is as it was.</p>", ""
	}
}

func (c *MailboxLesson) finish(lesson *profile.Import, progress mailboxProgress) {
	c.job, c.report, c.problem = nil, "<p>Saving…</p>", ""
	if progress.failed > 0 {
		c.problem = fmt.Sprintf("Left out %s. The first was in %v.", ui.Count(progress.failed, "message"), progress.firstFailure)
	}
	var report profile.Report
	c.store.Change(func(p *profile.Profile) (err error) {
		report, err = p.Accept(lesson.Close(), time.Now().Unix())
		return err
	}, func(err error) {
		if c.report = describe(report); err != nil {
			c.report, c.problem = "", fmt.Sprintf("Nothing was learned: %v.", err)
		}
	})
}

func describe(r profile.Report) vugu.HTML {
	text := ui.Markup(`<p>Learned <b>%s</b>.`, ui.Count(r.Learned(), "message"))
	for _, line := range r.Counts() {
		text += ui.Markup(" %s.", line)
	}
	for _, note := range r.Notes() {
		text += ui.Markup(" %s", note)
	}
	if r.HeldBack() == 0 {
		return text + `</p>`
	}
	return text + ui.Markup(`</p><p class="rates"><span><b>%.1f%%</b> wrong before</span> <span><b>%.1f%%</b> wrong after</span></p>`+
		`<p class="note">Measured on %s held back for the test, and learned afterwards.</p>`,
		r.Before.PercentWrong(), r.After.PercentWrong(), ui.Count(r.HeldBack(), "message"))
}

func (c *MailboxLesson) progress() vugu.HTML {
	if c.job == nil {
		return ""
	}
	return ui.Markup(`<label>%s read <progress max="%d" value="%d"></progress></label>`,
		ui.Count(c.job.shown.messages, "message"), max(c.job.size, 1), c.job.shown.bytes)
}
