package email

import (
	"bytes"
	"strings"

	"github.com/emersion/go-message"
	"github.com/emersion/go-message/textproto"
)

// readSource reads a message in the form in which mail travels.
func readSource(e entity) (*Message, error) {
	var seen content
	if err := seen.addPart(e); err != nil {
		return nil, err
	}
	msg := &Message{Subject: e.text("Subject"), From: e.text("From")}
	if e.Has("X-Gmail-Labels") {
		for label := range strings.SplitSeq(e.text("X-Gmail-Labels"), ",") {
			msg.GmailLabels = append(msg.GmailLabels, strings.Trim(label, ` "`))
		}
	}
	return seen.fill(msg), nil
}

// entity is a message or one of its parts.
type entity struct {
	message.Header
	kind   string // its media type
	params map[string]string
	use    use
	depth  int

	body  []byte   // still encoded
	parts []entity // in place of body, once a multipart has been split
}

// use is what a client does with a MIME part.
type use uint8

const (
	useText use = iota
	useForwarded
	useParts
	// The bodies of the rest are neither kept nor decoded.
	usePicture
	useAttachment
	useEncrypted
)

// newEntity returns an entity with no body yet.
func newEntity(header textproto.Header, depth int) entity {
	e := entity{Header: message.Header{Header: header}, depth: depth}
	e.kind, e.params = mediaType(&e.Header)
	disposition, attached, _ := e.ContentDisposition() // a malformed one is returned whole
	switch {
	case e.kind == "multipart/encrypted", strings.HasSuffix(e.kind, "pkcs7-mime"), strings.HasSuffix(e.kind, "rpmsg-message"):
		e.use = useEncrypted
	case strings.HasPrefix(e.kind, "multipart/"):
		e.use = useParts
	case e.kind == "message/rfc822", e.kind == "message/global", isEML(e.params["name"]), isEML(attached["filename"]):
		e.use = useForwarded
	case strings.HasPrefix(e.kind, "image/"):
		e.use = usePicture
	case strings.HasPrefix(disposition, "attachment") && depth > 0, !isReadable(e.kind):
		e.use = useAttachment
	}
	return e
}

// addPart adds what one MIME part shows.
func (c *content) addPart(e entity) error {
	if e.depth > MaxDepth {
		return ErrTooDeep
	}
	switch e.use {
	case useText:
		text, _ := decodeText(e.decodeTransfer(), e.params["charset"]) // fill judges how much was lost
		if strings.EqualFold(e.params["delsp"], "yes") {               // RFC 3676: such a break may fall inside a word
			text = strings.ReplaceAll(text, " \n", "")
		}
		if e.kind == "text/html" {
			c.addHTML(text)
		} else {
			c.addText(text)
		}
	case useForwarded:
		forwarded, _ := readEntity(skipEnvelope(bytes.TrimLeft(e.decodeTransfer(), "\r\n")), e.depth+1)
		c.addText(forwarded.text("Subject"))
		return c.addPart(forwarded)
	case useParts:
		return c.addMultipart(e)
	case usePicture:
		c.hasPicture = true
	case useAttachment:
		c.hasAttachment = true
	case useEncrypted:
		c.isEncrypted = true
	}
	return nil
}

func isEML(fileName string) bool { return strings.HasSuffix(strings.ToLower(fileName), ".eml") }

// isReadable reports whether a client shows a part of this type as text. A
// missing or malformed type means plain text.
func isReadable(kind string) bool {
	switch kind {
	case "text/calendar", "text/vcard", "text/x-vcard", "text/rfc822-headers", "text/x-amp-html", "text/watch-html":
		return false
	}
	return strings.HasPrefix(kind, "text/") || kind == "message/delivery-status" || !strings.Contains(kind, "/")
}
