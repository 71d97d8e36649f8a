// Package lab is the Lab view: train naive Bayes in the page, change its settings, and watch what happens.
// It is the frame of two benches, one for digits and one for mail, and runs in wasm/lab.
package lab

//go:generate go tool vugugen -skip-go-mod -skip-main -s

import (
	"cmp"
	"maps"

	"bayeslab/models/say"
	"bayeslab/web/lab/digitpanel"
	"bayeslab/web/lab/maillab"
	"bayeslab/web/ui"
)

// Browser is what the lab asks of the outside.
type Browser interface {
	digitpanel.Browser
	maillab.Browser
}

var benches = []string{"digits", "mail"}

// bench is one half of the lab.
type bench interface {
	ui.Linked
	Open(files []ui.File, button string)
}

// View shows one of the two benches.
type View struct {
	Digits  *digitpanel.View
	mail    *maillab.View // nil until it is first shown
	browser Browser
	chosen  string
}

// New returns the lab before anything is trained.
func New(browser Browser) *View {
	return &View{Digits: digitpanel.New(browser), browser: browser, chosen: benches[0]}
}

// ShowsDigits reports whether that bench is the chosen one.
func (c *View) ShowsDigits() bool { return c.chosen == benches[0] }

func (c *View) mailBench() *maillab.View {
	if c.mail == nil {
		c.mail = maillab.New(c.browser)
	}
	return c.mail
}

func (c *View) bench() bench {
	if c.ShowsDigits() {
		return c.Digits
	}
	return c.mailBench()
}

func benchName(name string) string { return say.Key("lab:bench." + name).String() }

// Open hands the bench files that were chosen with the FileButton whose ID is button, or else dropped.
func (c *View) Open(files []ui.File, button string) {
	if len(files) > 0 {
		c.bench().Open(files, button)
	}
}

// Link implements ui.Linked.
func (c *View) Link() ui.Link {
	link := ui.Link{}
	maps.Copy(link, c.bench().Link())
	link.Set("bench", c.chosen, benches[0])
	return link
}

// Follow implements ui.Linked.
func (c *View) Follow(link ui.Link) (err error) {
	c.chosen, err = link.OneOf("bench", benches)
	return cmp.Or(err, c.bench().Follow(link))
}
