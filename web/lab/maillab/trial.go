package maillab

import (
	"errors"
	"io"
	"slices"

	"bayeslab/models/blob"
	"bayeslab/models/say"
	"bayeslab/models/spam"
	"bayeslab/wasm/job"
	"bayeslab/wasm/job/mailtrial"
	"bayeslab/web/ui"
)

// Trial has the worker train on a set of mail whenever the settings change, and shows how it did.
type Trial struct {
	browser Browser
	knobs   *Knobs
	set     string
	files   []ui.File // the visitor's own mail
	unread  bool      // the worker does not hold them

	asked   settings // of the latest job
	running bool
	read    int    // messages, while the files are read
	notes   string // on the visitor's files
	problem string
	shown   *run
	kept    []*run
}

type settings struct {
	set   string
	rules spam.Rules
}

// run is a trial that has ended.
type run struct {
	settings
	mailtrial.Report
}

const (
	folderButton = "maillab-folder"
	modelButton  = "maillab-model"
	largestModel = 64 << 20
)

func newTrial(browser Browser) *Trial {
	return &Trial{browser: browser, knobs: newKnobs("trial", true), set: written()[0]}
}

// written lists the site's sets, the one in the page's language first.
func written() []string {
	sets := slices.Clone(mailtrial.Written)
	if speaksChinese() {
		slices.Reverse(sets)
	}
	return sets
}

func (c *Trial) sets() []string {
	if c.files == nil {
		return written()
	}
	return append(written(), mailtrial.Own)
}

// link always names a written set, since the default depends on the reader's language.
func (c *Trial) link() ui.Link {
	link := c.knobs.link()
	link.Set("set", c.set, mailtrial.Own)
	return link
}

func (c *Trial) follow(link ui.Link) (err error) {
	if link["set"] == "" && c.files != nil {
		c.set = mailtrial.Own
	} else {
		c.set, err = link.OneOf("set", written())
	}
	return errors.Join(err, c.knobs.follow(link))
}

// open takes a model's file to the Mail view, and anything else for labelled mail.
func (c *Trial) open(files []ui.File, button string) {
	go func() {
		model, err := modelIn(files)
		c.browser.Update(func() {
			switch c.problem = ""; {
			case err == nil:
				c.browser.Hand("mail", "model", model)
			case errors.Is(err, blob.ErrForeign) && button != modelButton:
				c.set, c.files, c.unread, c.notes, c.asked = mailtrial.Own, files, true, "", settings{}
				c.kept = slices.DeleteFunc(c.kept, func(r *run) bool { return r.set == mailtrial.Own })
			default:
				c.problem = ui.Sentence(err.Error())
			}
		})
	}()
}

// modelIn returns the contents of a lone file that is a mail model. Anything else is foreign.
func modelIn(files []ui.File) ([]byte, error) {
	var content []byte
	if len(files) == 1 && files[0].Size() <= largestModel {
		var err error
		if content, err = io.ReadAll(job.Open(files[0])); err != nil {
			return nil, err
		}
	}
	_, err := spam.Decode(content)
	return content, err
}

// Compute starts a job if the settings have changed. Vugu calls it before each build,
// and so again when a job ends: a slider that is dragged never queues up work.
func (c *Trial) Compute() {
	if wanted := (settings{c.set, c.knobs.rules()}); wanted != c.asked && !c.running {
		c.start(wanted)
	}
}

func (c *Trial) start(wanted settings) {
	var files []ui.File
	if wanted.set == mailtrial.Own && c.unread {
		files, c.unread = c.files, false
	}
	if files != nil || c.shown != nil && c.shown.set != wanted.set {
		c.shown = nil
	}
	c.asked, c.running, c.read, c.problem = wanted, true, 0, ""
	c.browser.Start(mailtrial.Request(wanted.set, files, wanted.rules), func(parts [][]byte) {
		report := mailtrial.DecodeReport(parts[0])
		if c.read = report.Read; len(report.Model) > 0 {
			c.shown = &run{wanted, report}
		}
		if files != nil {
			c.notes = report.Notes
		}
	}, func(err error) {
		if c.running = false; err != nil {
			c.shown, c.problem, c.unread = nil, ui.Sentence(err.Error()), true
		}
	})
}

func (c *Trial) retry() { c.asked = settings{} }

func (c *Trial) progress() string {
	switch {
	case !c.running || c.shown != nil:
		return ""
	case c.read > 0:
		return say.Text("maillab:reading", c.read)
	}
	return say.Text("maillab:counting")
}

// result returns the run that is shown, or an empty one.
func (c *Trial) result() *run {
	if c.shown == nil {
		return new(run)
	}
	return c.shown
}

// origin says what the set is, and how it was divided.
func (c *Trial) origin() string {
	about := say.Text("maillab:origin-written")
	if c.set == mailtrial.Own {
		about = say.Sentences(say.Text("maillab:origin-own"), c.notes)
	}
	if r := c.shown; r != nil {
		about = say.Sentences(about, say.Text("maillab:divided", r.Words, int(r.Trained.Spam), int(r.Trained.Ham), r.HeldBack.Total()))
	}
	return about
}

func (c *Trial) useModel() { c.browser.Hand("mail", "model", c.result().Model) }

func (c *Trial) explain(m mailtrial.Mistake) {
	c.useModel()
	c.browser.Hand("mail", "text", []byte("Subject: "+m.Subject+"\n\n"+m.Text))
}
