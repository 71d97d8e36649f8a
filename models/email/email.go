// Package email turns a paste or a file's bytes into the message that a person
// would see: its subject, sender, readable text and links.
//
//	msg, err := email.Read(data) // a paste, raw source, .eml, .txt or .html
//	if err != nil { ... }        // not mail at all
//	if msg.Note != "" { ... }    // mail, but with nothing to judge
//
// The text is what a mail client would show and copy, so a message reads alike
// whether it arrives as raw source or as a paste. Package mailbox finds the
// messages in mailboxes and folders.
package email

import (
	"bytes"
	"strconv"
	"strings"

	"bayeslab/models/email/boilerplate"
	"bayeslab/models/email/htmltext"
	"bayeslab/models/say"
	"bayeslab/models/weblink"
)

const (
	// MaxSize is the most bytes in one message. Providers' 25 MB of
	// attachments come to 35 MB once encoded.
	MaxSize = 40 << 20
	// MaxDepth is how deep parts and forwarded messages may nest.
	MaxDepth = 32
	// MaxParts is the most MIME parts in one message.
	MaxParts = 2000
	// MaxLinks is the most links that are listed; the text of the rest is still read.
	MaxLinks = weblink.MaxLinks

	// maxField is the most bytes that are read of a field, such as the subject.
	maxField = 8 << 10
)

// The errors for a message past a limit.
var (
	ErrTooLarge     = say.Error("email:too-large", MaxSize>>20)
	ErrTooDeep      = say.Error("email:too-deep", MaxDepth)
	ErrTooManyParts = say.Error("email:too-many-parts", MaxParts)
)

// Link is a web link in a message.
type Link = weblink.Link

// Message is what a reader sees of one email. Every string is valid UTF-8.
type Message struct {
	Subject, From string
	Text          string // the readable body; lines end in \n
	Hidden        string // text in the message that a reader would not see
	Links         []Link // distinct, in order of appearance
	Note          string // why there is nothing to judge, and what to do; usually empty

	Sender      Address // From, taken apart
	ReplyTo     []Address
	Attachments []string // their names
	Header      *Header  // nil unless the message came as source

	Added     Added // what gateways and mailing lists put in
	IsPicture bool  // it shows a picture, and no words but small print such as "Unsubscribe"
}

// Read reads one message: raw source, an HTML page, or text as copied from a
// mail client, with or without From and Subject lines above it. It fails only
// for data that is not mail or is past a limit.
func Read(data []byte) (*Message, error) {
	if len(data) > MaxSize {
		return nil, ErrTooLarge
	}
	data = bytes.TrimLeft(unwrapEMLX(unixText(data)), " \t\r\n")
	if StartsWithEnvelope(data) || isSource(data) {
		return readSource(SkipEnvelope(data))
	}
	if err := refuseForeign(data); err != nil {
		return nil, err
	}
	msg, text := cutCopiedHeader(decodeText(data, ""))
	var seen content
	seen.addText(text)
	return seen.fill(msg), nil
}

// unwrapEMLX returns the source inside one of Apple Mail's .emlx files, which
// put its length on a line before it and a property list after it.
func unwrapEMLX(data []byte) []byte {
	line, _, _ := bytes.Cut(data[:min(len(data), 16)], []byte("\n"))
	length, err := strconv.Atoi(string(bytes.TrimSpace(line)))
	if rest := data[min(len(line)+1, len(data)):]; err == nil && 0 < length && length < len(rest) && bytes.HasPrefix(rest[length:], []byte("<?xml")) {
		return rest[:length]
	}
	return data
}

// Paste reads the text of a text box. If that text came unedited from the
// clipboard, html is the clipboard's rich form of it, which knows where links
// lead and which words were invisible; otherwise html is empty.
func Paste(text, html string) (*Message, error) {
	if len(text) > MaxSize || len(html) > MaxSize {
		return nil, ErrTooLarge
	}
	msg, err := Read([]byte(text))
	if err != nil || html == "" {
		return msg, err
	}
	rich := htmltext.RenderFragment(strings.ToValidUTF8(html, replacement))
	if rich.Text != "" && rich.Hidden != "" {
		if msg, err = Read([]byte(rich.Text)); err != nil {
			return nil, err
		}
		msg.Hidden = rich.Hidden
	}
	if len(rich.Links) > 0 && msg.Header == nil { // pasted source has its own
		msg.Links = weblink.Distinct(rich.Links)
	}
	msg.IsPicture = msg.IsPicture || rich.HasPicture && boilerplate.IsSmallPrint(msg.ownText())
	if rich.HasPicture && msg.Note == noteEmpty.String() {
		msg.Note = NotePicture.String()
	}
	return msg, nil
}
