package email

import (
	"strings"
	"unicode/utf8"

	"bayeslab/models/email/boilerplate"
	"bayeslab/models/email/htmltext"
	"bayeslab/models/say"
	"bayeslab/models/weblink"
)

// NotePicture says why a message that is only a picture cannot be judged.
const NotePicture say.Key = "email:picture"

const noteEmpty say.Key = "email:empty"

// content gathers what a message's parts show.
type content struct {
	text, hidden []string // a piece for each part
	links        []Link
	attachments  []string
	parts        int

	hasPicture, hasAttachment, isEncrypted bool
}

// addText adds plain text, or the page that it spells if it is HTML source.
func (c *content) addText(text string) {
	text = strings.TrimSpace(text)
	switch {
	case text == "":
	case htmltext.IsHTML(text):
		c.addHTML(text)
	case strings.HasPrefix(text, "-----BEGIN PGP MESSAGE-----"):
		c.isEncrypted = true
	default:
		c.text = append(c.text, text)
		c.links = weblink.AppendWritten(c.links, text)
	}
}

func (c *content) addHTML(source string) {
	shown := htmltext.Render(source)
	if shown.Text != "" {
		c.text = append(c.text, shown.Text)
	}
	if shown.Hidden != "" {
		c.hidden = append(c.hidden, shown.Hidden)
	}
	c.links = append(c.links, shown.Links[:min(len(shown.Links), MaxLinks-len(c.links))]...)
	c.hasPicture = c.hasPicture || shown.HasPicture
}

// fill completes msg, whose header fields are set, and returns it.
func (c *content) fill(msg *Message) *Message {
	msg.Text = strings.Join(c.text, "\n\n")
	msg.Hidden = strings.Join(c.hidden, "\n\n")
	msg.Links = weblink.Distinct(c.links)
	msg.Attachments = append(msg.Attachments, c.attachments...)
	msg.Added = findAdded(msg)
	own := msg.ownText()
	msg.IsPicture = c.hasPicture && boilerplate.IsSmallPrint(own)
	switch {
	case isGarbled(msg.Text):
		msg.Note = say.Text("email:undecodable")
	case own != "":
	case c.isEncrypted:
		msg.Note = say.Text("email:encrypted")
	case c.hasPicture:
		msg.Note = NotePicture.String()
	case c.hasAttachment:
		msg.Note = say.Text("email:attachment")
	case msg.Subject+msg.Text == "":
		msg.Note = noteEmpty.String()
	}
	return msg
}

// isGarbled reports whether over a tenth of text's characters failed to decode.
// Old mail has stray bytes that its reader cannot fix, and that cost only a word.
func isGarbled(text string) bool {
	lost := strings.Count(text, replacement)
	return lost > 0 && lost*10 > utf8.RuneCountInString(text)
}
