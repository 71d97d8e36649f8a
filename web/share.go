package web

import (
	"strings"

	"bayeslab/models/say"
	"bayeslab/web/ui"
)

// Share offers the page's address, and a snippet that embeds the view alone.
type Share struct {
	browser Browser
	page    *Page

	link, snippet string
	outcome       say.Key
}

func (c *Share) open() {
	c.link, c.snippet, c.outcome = c.browser.Address(), "", ""
	// A visitor should give mail only to a page whose address they can see.
	if view := c.page.view; view != Mail && view != Teach {
		c.snippet = string(ui.Markup(`<iframe src="%s" title="%s" width="960" height="640" allow="clipboard-write"></iframe>`,
			embedded(c.link, view), c.page.Title()))
	}
}

// embedded returns the address of a view on its own, in the language that it has now.
func embedded(address string, view View) string {
	page, fragment, _ := strings.Cut(address, "#")
	page, _, _ = strings.Cut(page, "?")
	_, query, _ := strings.Cut(fragment, "?")
	link := ui.ParseLink(query)
	link["embed"] = "1"
	return page + "?lang=" + say.Language() + "#" + string(view) + "?" + link.String()
}

func (c *Share) copy(text string) {
	go func() {
		var outcome say.Key = "page:copied"
		if c.browser.Copy(text) != nil {
			outcome = "page:not-copied"
		}
		c.browser.Update(func() { c.outcome = outcome })
	}()
}
