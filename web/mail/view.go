// Package mail is the Mail view: paste a message, read the verdict, and see why.
package mail

//go:generate go tool vugugen -skip-go-mod -skip-main -s

import (
	"slices"
	"strings"

	"github.com/vugu/vugu"

	"bayeslab/models/caution"
	"bayeslab/models/email"
	"bayeslab/models/profile"
	"bayeslab/models/spam"
	"bayeslab/web/store"
	"bayeslab/web/ui"
)

// Browser is what this package asks of the outside.
type Browser interface {
	ui.Updater
	// SetMailText fills the text box, which Vugu must not bind.
	SetMailText(text string)
}

// View is the text box, its verdict, and the reasons for that verdict.
type View struct {
	lookup  WordLookup
	chart   ClueChart
	mailbox MailboxList
	browser Browser
	store   *store.Store

	model     string
	message   *email.Message // nil when there is nothing to judge
	origin    string         // says where a message came from that is not the visitor's text
	sample    *mailSample    // set while the message is a sample, unedited
	own       paste          // the visitor's text, kept while a sample or a file takes its place
	displaced bool           // own is not what the box holds
	problem   string
	thanks    string

	judge      *spam.Model // the model that gave the verdict; nil when that is out of date
	verdict    spam.Verdict
	unstruck   spam.Verdict // the verdict with no clue struck out
	struck     []string
	markedText vugu.HTML
}

// paste is the text in the box, and the clipboard's rich form of it if it has one.
type paste struct{ text, html string }

var mailModelNotes = map[string]string{
	"modern": "Words and pairs in English and Chinese, learned from old and new mail; every digit counts as 0.",
	"graham": "Paul Graham's rules of 2002, trained on the mail of 2002.",
}

// New returns the view as a visitor first sees it.
func New(browser Browser, lessons *store.Store) *View {
	c := &View{browser: browser, store: lessons, model: spam.Names[0]}
	c.chart.view, c.mailbox.view = c, c
	c.lookup.query = firstLookup
	c.showSample(mailSamples[0])
	return c
}

// Input takes the text box's contents. If they came straight from the clipboard, html is their rich form.
func (c *View) Input(text, html string) {
	c.own, c.displaced = paste{text, html}, false
	c.mailbox.close()
	if strings.TrimSpace(text) == "" && html == "" {
		c.show(nil, nil, "")
		return
	}
	message, err := email.Paste(text, html)
	c.show(message, err, "")
}

// HoldsSample reports whether the box holds a sample, which a paste should replace rather than join.
func (c *View) HoldsSample() bool { return c.sample != nil }

func (c *View) show(message *email.Message, err error, origin string) {
	c.message, c.origin, c.sample, c.struck, c.judge, c.problem, c.thanks = message, origin, nil, nil, nil, "", ""
	if err != nil {
		c.message, c.problem = nil, ui.Sentence(err.Error())
	}
}

func (c *View) showSample(sample *mailSample) {
	message, err := email.Paste(sample.text, "")
	c.show(message, err, "Sample: "+sample.about)
	c.sample = sample
}

// displace puts text in the box in place of the visitor's own, which restore brings back.
func (c *View) displace(text string) {
	c.browser.SetMailText(text)
	c.displaced = c.own.text != ""
}

func (c *View) restore() {
	c.browser.SetMailText(c.own.text)
	c.Input(c.own.text, c.own.html)
}

func (c *View) pickSample(sample *mailSample) {
	c.mailbox.close()
	c.displace(sample.text)
	c.showSample(sample)
}

// Open judges files that were chosen, dropped or pasted.
func (c *View) Open(files []ui.File) {
	c.displace("")
	c.show(nil, nil, "")
	c.mailbox.open(files)
}

// strike leaves a clue out, or brings it back.
func (c *View) strike(token string) {
	if i := slices.Index(c.struck, token); i >= 0 {
		c.struck = slices.Delete(c.struck, i, i+1)
	} else {
		c.struck = append(c.struck, token)
	}
	c.judge = nil
}

// Compute judges the message again if it or the model has changed. Vugu calls it before each build.
func (c *View) Compute() {
	model := c.store.MailModel(c.model)
	c.lookup.model = model
	c.mailbox.judgeWith(model)
	if model == c.judge {
		return
	}
	if c.judge != nil {
		c.struck = nil // another model has other clues
	}
	c.judge, c.verdict, c.markedText = model, spam.Verdict{}, ""
	if c.message == nil {
		return
	}
	var strikes []spam.Strike
	for _, text := range c.struck {
		strikes = append(strikes, spam.Strike{Text: text, IsPassage: model.Kind() == spam.Passages})
	}
	c.verdict = model.Judge(c.message, strikes...)
	if len(c.struck) == 0 {
		c.unstruck = c.verdict
	}
	c.markedText = highlight(c.message, c.verdict.Clues, model.Locate(c.message, c.verdict.Clues))
}

// answer is the verdict's label, or "" when there is no message.
func (c *View) answer() string {
	if c.message == nil {
		return ""
	}
	return c.verdict.Label.String()
}

var labelNames = map[spam.Label]string{spam.Spam: "Spam", spam.Ham: "Not spam", spam.Unsure: "Not sure"}

func (c *View) headline() vugu.HTML {
	switch v := &c.verdict; {
	case c.message == nil:
		return `<b class="big">No verdict</b> <span>There is no message to judge.</span>`
	case v.Label == spam.Unsure:
		return ui.Markup(`<b class="big">%s</b> <span>%s</span>`, labelNames[v.Label], ui.Sentence(v.Note))
	default:
		return ui.Markup(`<b class="big">%s</b> <span><strong>%s</strong> spam probability</span>`, labelNames[v.Label], ui.Percent(v.P))
	}
}

func (c *View) warnings() (list vugu.HTML) {
	if c.message != nil {
		for _, warning := range caution.Assess(c.message, &c.verdict).Warnings {
			list += ui.Markup(`<li>%s</li>`, warning.String())
		}
	}
	return list
}

func (c *View) teach(label spam.Label) {
	message := c.message
	if message == nil {
		c.thanks = "Paste a message first."
		return
	}
	c.store.Teach(func(p *profile.Profile, when int64) (bool, error) { return p.TeachMail(message, label, when) }, func(outcome string) {
		if message == c.message {
			c.thanks = outcome
		}
	})
}
