// Package web is what the visitor sees: Vugu components, and the state behind them.
//
// It is plain Go. The site builder renders it to HTML, and wasm/app runs it in
// the browser, behind the Browser interface. Each component is a .vugu
// template beside a .go file of the same name. Views only format what a Verdict
// says; none of them decides anything.
package web

//go:generate go tool vugugen -skip-go-mod -skip-main -s

import "strings"

// View is one of the page's tabs, named as in the URL.
type View string

// The views, in the order of their tabs.
const (
	Digits View = "digits"
	Mail   View = "mail"
	Learn  View = "learn"
	Teach  View = "teach"
)

var views = []View{Digits, Mail, Learn, Teach}

func (v View) title() string { return strings.ToUpper(string(v[:1])) + string(v[1:]) }

// Page is the root component.
type Page struct {
	Digits  *DigitView
	Mail    *MailView
	Teacher *Teacher
	learn   *LearnView
	teach   *TeachView

	view    View
	preview bool
}

// New returns the page with each view on its solved example.
func New(browser Browser) *Page {
	teacher := newTeacher(browser)
	return &Page{
		Digits:  newDigitView(browser, teacher),
		Mail:    newMailView(browser, teacher),
		Teacher: teacher,
		learn:   newLearnView(),
		teach:   newTeachView(browser, teacher),
		view:    Digits,
	}
}

// Preview returns a page for pre-rendering: it builds all its views, and takes no input.
func Preview() (*Page, error) {
	page := New(nil)
	page.preview = true
	return page, checkModels()
}

// Navigate shows the view that a URL's fragment names, such as "#mail".
func (c *Page) Navigate(fragment string) {
	c.view = Digits
	for _, view := range views {
		if fragment == "#"+string(view) {
			c.view = view
		}
	}
}

// View returns the view that is in sight.
func (c *Page) View() View { return c.view }

// Open hands files to the view that is in sight. They were chosen with the
// FileButton whose ID is button, or else dropped or pasted.
func (c *Page) Open(files []File, button string) {
	if len(files) == 0 {
		return
	}
	switch c.view {
	case Digits:
		c.Digits.openPicture(files[0])
	case Mail:
		c.Mail.openFiles(files)
	case Teach:
		c.teach.openFiles(files, button)
	case Learn:
	}
}

// Busy reports whether closing the page now would lose something that was taught.
func (c *Page) Busy() bool { return c.teach.mailbox.job != nil || c.Teacher.busy() }

// builds reports whether a view is worth building. The others stay in the page as they were.
func (c *Page) builds(view View) bool { return c.preview || c.view == view }

func (c *Page) isCurrent(view View) string {
	if view == c.view && !c.preview {
		return "page"
	}
	return "false"
}
