package mail

import (
	"cmp"
	"slices"
	"strings"

	"github.com/vugu/vugu"

	"bayeslab/models/caution"
	"bayeslab/models/email"
	"bayeslab/models/percent"
	"bayeslab/models/spam"
	"bayeslab/models/weblink"
	"bayeslab/web/store"
	"bayeslab/web/ui"
)

// Answer is what a worried person needs: the headline, the reasons, what to do, and where the links lead.
type Answer struct {
	view       *View
	linksShown int
	showsHowTo bool
	receipt    *store.Receipt
}

const firstLinks, moreLinks = 4, 50

// headlineClasses colour the headlines, and the mailbox’s other two filters.
var headlineClasses = [...]string{"spam", "careful", "unsure", "ham", "error", "all"}

// headlineKey tells what each headline means, before there is one.
var headlineKey = [...]string{
	caution.Spam:         "Its wording is that of spam.",
	caution.Careful:      "It asks for something risky, or its sender or links are not what they seem.",
	caution.Unsure:       "There is too little that the filter can read.",
	caution.NothingFound: "No sign of trouble, which is not proof that it is genuine.",
}

// howToGetSource follows each mail app's own menus.
var howToGetSource = []struct{ app, steps string }{
	{"Gmail", "On a computer, open the message, press ⋮ beside Reply, then “Show original” and “Copy to clipboard”."},
	{"Outlook", "On the web or in the new Outlook, press ⋯ on the message, then “View” and “View message source”, and copy it all."},
	{"Apple Mail", "On a Mac, choose View, Message, Raw Source, and copy it all."},
	{"On a phone", "Most phone apps do not show the source. Use a computer, or save the message as an .eml file and open it here."},
}

func (c *Answer) reset() { c.linksShown, c.receipt = firstLinks, nil }

// of returns what say makes of the message in sight, or "" if there is none.
func (c *Answer) of(say func(q *inquiry) string) string {
	if c.view.shown == nil {
		return ""
	}
	return say(c.view.shown)
}

func (q *inquiry) class() string     { return headlineClasses[q.Headline] }
func (q *inquiry) label() string     { return q.verdict.Label.String() }
func (q *inquiry) isCareful() string { return ui.Aria(q.Headline == caution.Careful) }
func (q *inquiry) source() string    { return q.origin }
func (q *inquiry) unchecked() string { return caution.Unchecked(q.message) }

func (c *Answer) headline() vugu.HTML {
	q := c.view.shown
	switch {
	case q == nil && c.view.mailbox.isBusy():
		return `<span>Reading…</span>`
	case q == nil:
		return `<span>Give it a message, and you get one of four answers.</span>`
	case len(q.strikes()) > 0:
		return ui.Markup(`<b class="big"><small>What if:</small> %s</b> <span>%s</span>`, q.Headline.String(), q.whatIf())
	}
	return ui.Markup(`<b class="big">%s</b> <span>%s</span>`, q.Headline.String(), q.summary())
}

// summary follows the headline. Beside a warning it gives no low P, which would only reassure.
func (q *inquiry) summary() string {
	chance := "The chance of spam is " + percent.Probability(q.verdict.P) + "."
	switch {
	case q.Headline == caution.Spam:
		return headlineKey[caution.Spam] + " " + chance
	case q.Headline == caution.Unsure:
		return ui.Sentence(q.verdict.Note)
	case q.Headline == caution.NothingFound && q.verdict.P > 0.5:
		return "There is no warning, though some of its wording is like spam’s. " + chance
	case q.Headline == caution.NothingFound:
		return "There is no warning, and its wording is not like spam’s. " + chance
	case caution.IsNearLine(&q.verdict):
		return caution.NearLineReason + " " + chance
	case q.verdict.Label == spam.Unsure:
		return "Its wording could not be judged, but there is " + q.warningCount()
	}
	return "Its wording alone would pass, but there is " + q.warningCount()
}

func (q *inquiry) warningCount() string {
	if len(q.Warnings) == 1 {
		return "a warning."
	}
	return "more than one warning."
}

// whatIf sets the answer with clues struck out beside the true one.
func (q *inquiry) whatIf() string {
	return "With " + ui.Count(len(q.strikes()), "clue") + " struck out, it is " + q.brief() + ". The real answer is " + q.whole.brief() + "."
}

func (f *findings) brief() string {
	if f.verdict.Label == spam.Unsure {
		return "“" + f.Headline.String() + "”"
	}
	return "“" + f.Headline.String() + "” (" + percent.Probability(f.verdict.P) + " spam)"
}

// advice is always for the real answer, whatever is struck out.
func (q *inquiry) advice() string { return q.whole.Advice() }

// links returns those to list, the misleading ones first.
func (c *Answer) links() []email.Link {
	q := c.view.shown
	list := slices.Clone(q.Misleading)
	for _, link := range q.message.Links {
		if len(list) >= c.linksShown {
			break
		}
		if !slices.Contains(q.Misleading, link) {
			list = append(list, link)
		}
	}
	return list
}

func (c *Answer) linksLeft() int { return len(c.view.shown.message.Links) - len(c.links()) }

func (c *Answer) showMoreLinks() {
	if c.linksShown += moreLinks; c.linksLeft() == 0 {
		c.view.browser.Focus("mail-links")
	}
}

// destination writes where a link leads, with the site that owns it standing out.
// The host is cut at its front, since its end is what counts.
func destination(link email.Link) vugu.HTML {
	const longestFront, longestSite, longestPath = 80, 130, 40
	site := weblink.Site(link.Host)
	front := strings.TrimSuffix(link.Host, site)
	if len(front) > longestFront {
		front = "…" + front[ui.RuneStart(front, len(front)-longestFront):]
	}
	_, path, _ := strings.Cut(link.URL, link.Host+"/")
	if path != "" {
		path = "/" + ui.Shorten(path, longestPath)
	}
	return ui.Markup(`%s<b>%s</b><span>%s</span>`, front, ui.Shorten(site, longestSite), path)
}

func linkText(link email.Link) string { return ui.Shorten(cmp.Or(link.Text, "A picture"), 80) }

func (c *Answer) teach(label spam.Label) {
	if q := c.view.shown; q != nil {
		c.receipt = c.view.store.TeachMail(q.message, label)
	}
}
