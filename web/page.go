// Package web is the page's shell: its frame, and the way between its views.
// Each view has a folder of its own, with its templates, state and styles.
//
// All of it is plain Go. The site builder renders it to HTML, and wasm/app runs it in
// the browser, behind the Browser interface. Each component is a .vugu
// template beside a .go file of the same name. Views only format what a Verdict
// says; none of them decides anything.
package web

//go:generate go tool vugugen -skip-go-mod -skip-main -s

import (
	_ "embed"
	"errors"

	"github.com/vugu/vugu"

	"bayeslab/models/digit"
	"bayeslab/models/ink"
	"bayeslab/models/say"
	"bayeslab/models/spam"
	"bayeslab/web/digits"
	"bayeslab/web/learn"
	"bayeslab/web/mail"
	"bayeslab/web/store"
	"bayeslab/web/teach"
	"bayeslab/web/ui"
)

// reportFile is written by `tools models`, with the code behind `tools eval`.
//
//go:embed report.json
var reportFile string

// Browser is everything that the page asks of the outside.
type Browser interface {
	digits.Browser
	mail.Browser
	teach.Browser
	store.Browser
	// Address returns the page's URL.
	Address() string
}

// View is one of the page's tabs, named as in the URL.
type View string

// The views, in the order of their tabs.
const (
	Digits View = "digits"
	Mail   View = "mail"
	Learn  View = "learn"
	Lab    View = "lab"
	Teach  View = "teach"
)

// Views lists them. The first is where a visit starts.
var Views = []View{Digits, Mail, Learn, Lab, Teach}

func (v View) title() string { return say.Text("page:view." + say.Key(v)) }

// Page is the root component.
type Page struct {
	Digits *digits.View
	Mail   *mail.View
	Store  *store.Store
	learn  *learn.View
	Teach  *teach.View
	share  Share
	// Lab is set only for pre-rendering. In the browser, a program of its own takes that view over.
	Lab vugu.Builder

	view    View
	preview bool
}

// New returns the page with each view on its solved example.
func New(browser Browser) *Page {
	lessons := store.New(browser)
	page := &Page{
		Digits: digits.New(browser, lessons),
		Mail:   mail.New(browser, lessons),
		Store:  lessons,
		learn:  learn.New(browser, reportFile),
		Teach:  teach.New(browser, lessons),
		view:   Digits,
	}
	page.share = Share{browser: browser, page: page}
	return page
}

// Preview returns a page for pre-rendering: it builds all its views, and takes no input.
func Preview() (*Page, error) {
	page := New(nil)
	page.preview = true
	return page, checkModels()
}

// checkModels opens every shipped model.
func checkModels() error {
	var problems []error
	for _, name := range digit.Names {
		_, err := digit.Shipped(name)
		problems = append(problems, err)
	}
	for _, name := range spam.Names {
		_, err := spam.Shipped(name)
		problems = append(problems, err)
	}
	return errors.Join(problems...)
}

// Show brings a view into sight.
func (c *Page) Show(view View) { c.view = view }

// Linked returns the views that keep their state in the page's address.
func (c *Page) Linked() map[View]ui.Linked {
	linked := map[View]ui.Linked{}
	for name, view := range map[View]any{Digits: c.Digits, Mail: c.Mail, Learn: c.learn} {
		if state, ok := view.(ui.Linked); ok {
			linked[name] = state
		}
	}
	return linked
}

// Title names the view that is in sight, for the browser's tabs and history.
func (c *Page) Title() string { return say.Text("page:view-title", c.view.title()) }

// View returns the view that is in sight.
func (c *Page) View() View { return c.view }

// Open hands files to a view. They were chosen with the
// FileButton whose ID is button, or else dropped or pasted.
func (c *Page) Open(view View, files []ui.File, button string) {
	if len(files) == 0 {
		return
	}
	switch view {
	case Digits:
		c.Digits.Open(files)
	case Mail:
		c.Mail.Open(files)
	case Teach:
		c.Teach.Open(files, button)
	case Learn, Lab:
	}
}

// Take shows in a view what the lab has handed over: a model's file, a message's text or a digit's grid.
func (c *Page) Take(view View, kind string, data []byte) {
	switch {
	case view == Mail && kind == "model":
		c.Mail.UseModel(data)
	case view == Mail:
		c.Mail.Box.Paste(string(data), "")
	case kind == "model":
		c.Digits.UseModel(data)
	default:
		c.Digits.ShowGrid((*ink.Grid)(data))
	}
}

// Busy reports whether closing the page now would lose something that was taught.
func (c *Page) Busy() bool { return c.Teach.Busy() || c.Store.Busy() }

// builds reports whether a view is worth building. The others stay in the page as they were.
func (c *Page) builds(view View) bool {
	return c.preview || c.view == view && (view != Learn || c.Store.Others.Here())
}

func (c *Page) isCurrent(view View) string {
	if view == c.view && !c.preview {
		return "page"
	}
	return "false"
}
