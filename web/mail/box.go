package mail

import (
	"slices"
	"strings"
	"unicode/utf8"

	"bayeslab/models/email"
	"bayeslab/models/say"
)

// Box is the text box. It never loses the visitor's text: what a paste, a sample,
// a file or Clear takes the place of is kept, and can be brought back.
type Box struct {
	view    *View
	draft   draft
	sample  *sample // set while the box holds one, unedited
	earlier []draft // the latest last
	notice  say.Key
}

// draft is the text in the box, and what was on the clipboard if it began as a paste.
type draft struct{ text, pastedText, pastedHTML string }

const (
	mostEarlier = 10
	// A paste of up to this many bytes, on one line, is an edit rather than another message.
	longestInsertion = 40
)

// Input takes the box's contents after the visitor has edited them.
func (c *Box) Input(text string) {
	if text == c.draft.text || isBlank(text) && isBlank(c.draft.text) {
		return // a stray space leaves an opened file in sight
	}
	if !isEditOf(c.draft.text, text) {
		c.keep()
		c.draft = draft{}
	}
	c.draft.text, c.sample, c.notice = text, nil, ""
	c.judge()
}

// Inserts reports whether pasted text should join what the box holds. Otherwise
// it is a message of its own, which the last one must not dilute.
func (c *Box) Inserts(text string) bool {
	return c.holdsOwnText() && len(text) <= longestInsertion && !strings.Contains(text, "\n")
}

// Paste takes a message from the clipboard, with its rich form if it has one.
func (c *Box) Paste(text, html string) {
	text = strings.ReplaceAll(text, "\r\n", "\n")
	replaces := c.holdsOwnText() && text != c.draft.text
	if replaces {
		c.keep()
	}
	if c.fill(draft{text, text, html}, nil); replaces {
		c.notice = "mail:replaced"
	}
}

func (c *Box) pasteFromClipboard() {
	go func() {
		browser := c.view.browser
		text, html, err := browser.ReadClipboard()
		browser.Update(func() {
			switch {
			case err != nil:
				c.notice = "mail:clipboard-refused"
				browser.Focus("mail-input")
			case isBlank(text) && html == "":
				c.notice = "mail:clipboard-empty"
			default:
				c.Paste(text, html)
			}
		})
	}()
}

func (c *Box) clear() {
	c.keep()
	c.fill(draft{}, nil)
}

func (c *Box) pick(s *sample) {
	c.keep()
	c.fill(draft{text: s.text()}, s)
}

// vacate empties the box for a message from a file.
func (c *Box) vacate() {
	c.keep()
	c.draft, c.sample, c.notice = draft{}, nil, ""
	c.view.browser.SetMailText("")
}

// restore brings back the latest earlier text. What it replaces goes to the far end, so pressing on reaches every one.
func (c *Box) restore() {
	last := len(c.earlier) - 1
	if last < 0 {
		return
	}
	restored := c.earlier[last]
	if c.earlier = c.earlier[:last]; c.holdsOwnText() {
		c.earlier = slices.Insert(c.earlier, 0, c.draft)
	}
	if c.fill(restored, nil); len(c.earlier) == 0 {
		c.view.browser.Focus("mail-clear")
	}
}

func (c *Box) holdsOwnText() bool { return c.sample == nil && !isBlank(c.draft.text) }

// keep puts the visitor's text by, unless it is a stray character.
func (c *Box) keep() {
	if c.holdsOwnText() && len(c.draft.text) > utf8.UTFMax {
		c.earlier = append(c.earlier[max(0, len(c.earlier)+1-mostEarlier):], c.draft)
	}
}

func (c *Box) fill(d draft, s *sample) {
	c.draft, c.sample, c.notice = d, s, ""
	c.view.browser.SetMailText(d.text)
	c.judge()
}

func (c *Box) judge() {
	origin := ""
	if c.sample != nil {
		origin = c.sample.about()
	}
	message, err := c.draft.read()
	c.view.mailbox.deselect()
	c.view.show(message, err, origin)
}

// read returns the draft's message, or nil for an empty box. Only the clipboard
// knew where a paste's links lead, so they stay with it while it is edited.
func (d draft) read() (*email.Message, error) {
	if isBlank(d.text) && d.pastedHTML == "" {
		return nil, nil
	}
	if d.pastedHTML == "" || strings.TrimSpace(d.text) == strings.TrimSpace(d.pastedText) {
		return email.Paste(d.text, d.pastedHTML)
	}
	pasted, err := email.Paste(d.pastedText, d.pastedHTML)
	if err != nil {
		return nil, err
	}
	edited, err := email.Paste(d.text, "")
	if err != nil {
		return nil, err
	}
	isMostlyThere := 2*len(d.text) > len(d.pastedText)
	kept := slices.DeleteFunc(pasted.Links, func(link email.Link) bool {
		return !isMostlyThere && (link.Text == "" || !strings.Contains(d.text, link.Text))
	})
	isKept := map[string]bool{}
	for _, link := range kept {
		isKept[link.Text] = true
	}
	for _, link := range edited.Links {
		if !isKept[link.Text] {
			kept = append(kept, link)
		}
	}
	edited.Links, edited.Hidden = kept, pasted.Hidden
	return edited, nil
}

// isEditOf reports whether text came of editing old, rather than of typing over it.
func isEditOf(old, text string) bool {
	shorter, front, back := min(len(old), len(text)), 0, 0
	for front < shorter && old[front] == text[front] {
		front++
	}
	for front+back < shorter && old[len(old)-1-back] == text[len(text)-1-back] {
		back++
	}
	return !isBlank(text) && 2*(front+back) >= shorter && (len(text) > utf8.UTFMax || len(old) <= 2*utf8.UTFMax)
}

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }
