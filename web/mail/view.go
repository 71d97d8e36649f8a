// Package mail is the Mail view: paste a message, read the answer and what to do, and then see why.
package mail

//go:generate go tool vugugen -skip-go-mod -skip-main -s

import (
	"slices"

	"github.com/vugu/vugu"

	"bayeslab/models/email"
	"bayeslab/models/say"
	"bayeslab/models/spam"
	"bayeslab/web/samples"
	"bayeslab/web/store"
	"bayeslab/web/ui"
)

// Browser is what this package asks of the outside.
type Browser interface {
	ui.Updater
	ui.Focuser
	ui.Worker
	// SetMailText fills the text box, which Vugu must not bind.
	SetMailText(text string)
	// ReadClipboard waits for the clipboard's text, and its rich form if it has one.
	ReadClipboard() (text, html string, err error)
}

// View holds the message that is shown, and the cards that give and explain it.
type View struct {
	Box     Box
	mailbox Mailbox
	answer  Answer
	chart   ClueChart
	lookup  WordLookup
	browser Browser
	store   *store.Store

	model   string
	labFile []byte   // of the model from the lab, if there is one
	shown   *inquiry // nil when there is nothing to judge
	problem string
}

// New returns the view as a visitor first sees it, with no message.
func New(browser Browser, lessons *store.Store) *View {
	c := &View{browser: browser, store: lessons, model: spam.Names[0]}
	c.Box.view, c.mailbox.view, c.answer.view, c.chart.view = c, c, c, c
	c.lookup.query = firstLookup()
	c.mailbox.close()
	return c
}

// show makes message the one in sight, or says why there is none. The origin
// says where a message came from that is not the visitor's text.
func (c *View) show(message *email.Message, err error, origin string) {
	c.shown, c.problem = nil, ""
	c.answer.reset()
	c.chart.opened = spam.Strike{}
	if err != nil {
		c.problem = ui.Sentence(err.Error())
	} else if message != nil {
		c.shown = &inquiry{message: message, origin: origin, struck: map[spam.Kind][]spam.Strike{}}
	}
}

// Open takes files that were chosen, dropped or pasted.
func (c *View) Open(files []ui.File) {
	c.Box.vacate()
	c.show(nil, nil, "")
	c.mailbox.open(files)
}

// UseModel offers the model in a file beside the shipped ones, and chooses it.
func (c *View) UseModel(file []byte) {
	model, err := spam.Decode(file)
	if err != nil {
		c.problem = ui.Sentence(err.Error())
		return
	}
	c.store.SetLabMail(model)
	c.model, c.labFile = store.LabModel, file
}

func (c *View) models() []string {
	if c.labFile == nil {
		return spam.Names
	}
	return append(slices.Clone(spam.Names), store.LabModel)
}

func (c *View) modelNames() map[string]string {
	names := map[string]string{}
	for _, model := range c.models() {
		names[model] = say.Key("mail:model." + model).String()
	}
	return names
}

// modelSource tells the worker which model is chosen.
func (c *View) modelSource() []byte {
	if c.model == store.LabModel {
		return c.labFile
	}
	return []byte(c.model)
}

// rules returns those of the chosen model.
func (c *View) rules() spam.Rules { return c.store.MailModel(c.model).Rules() }

// Compute judges again whatever is out of date. Vugu calls it before each build.
func (c *View) Compute() {
	model := c.store.MailModel(c.model)
	if c.lookup.model == nil {
		rehearse(model)
	}
	c.lookup.model = model
	c.mailbox.judgeWith(model)
	if c.shown != nil {
		c.shown.judgeWith(model)
	}
}

// rehearse judges a sample out of sight. The browser compiles code when it first runs, and
// the warnings build their tables on first use: the visitor's own paste should wait for neither.
func rehearse(model *spam.Model) {
	q := inquiry{message: ui.Must(email.Paste(samples.Text("scam.txt"), ""))}
	q.judgeWith(model)
}

func (c *View) marked() vugu.HTML {
	if c.shown == nil {
		return ""
	}
	return c.shown.marked
}
