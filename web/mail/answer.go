package mail

import (
	"cmp"
	"slices"
	"strings"

	"github.com/vugu/vugu"

	"bayeslab/models/caution"
	"bayeslab/models/email"
	"bayeslab/models/percent"
	"bayeslab/models/say"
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

// meaning tells what a headline means, before there is one.
func meaning(class string) string { return say.Key("mail:key." + class).String() }

// mailApps each have steps for getting a message's source.
var mailApps = []string{"gmail", "outlook", "apple", "other"}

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
		return ui.HTML("mail:reading")
	case q == nil:
		return ui.HTML("mail:waiting")
	case len(q.strikes()) > 0:
		return ui.Markup(`<b class="big"><small>%s</small> %s</b> <span>%s</span>`, say.Text("mail:what-if"), q.Headline.String(), q.whatIf())
	}
	return ui.Markup(`<b class="big">%s</b> <span>%s</span>`, q.Headline.String(), q.summary())
}

// summary follows the headline. Beside a warning it gives no low P, which would only reassure.
func (q *inquiry) summary() string {
	var reason say.Key
	switch {
	case q.Headline == caution.Spam:
		reason = "mail:key.spam"
	case q.Headline == caution.Unsure:
		return q.verdict.Note
	case q.Headline == caution.NothingFound && q.verdict.P > 0.5:
		reason = "mail:fairly-calm"
	case q.Headline == caution.NothingFound:
		reason = "mail:calm"
	case caution.IsNearLine(&q.verdict):
		reason = caution.NearLineReason
	case q.verdict.Label == spam.Unsure:
		return say.Text("mail:warned-unsure", len(q.Warnings))
	default:
		return say.Text("mail:warned", len(q.Warnings))
	}
	return say.Sentences(reason.String(), say.Text("mail:chance", percent.Probability(q.verdict.P)))
}

// whatIf sets the answer with clues struck out beside the true one.
func (q *inquiry) whatIf() string {
	return say.Text("mail:struck", len(q.strikes()), q.brief(), q.whole.brief())
}

func (f *findings) brief() string {
	if f.verdict.Label == spam.Unsure {
		return say.Text("mail:quoted", f.Headline)
	}
	return say.Text("mail:brief", f.Headline, percent.Probability(f.verdict.P))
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

func linkText(link email.Link) string {
	return ui.Shorten(cmp.Or(link.Text, say.Text("mail:picture-link")), 80)
}

func (c *Answer) teach(label spam.Label) {
	if q := c.view.shown; q != nil {
		c.receipt = c.view.store.TeachMail(q.message, label)
	}
}
