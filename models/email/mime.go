package email

import (
	"bytes"
	"strings"
)

// readSource reads a message in the form in which mail travels.
func readSource(e entity) (*Message, error) {
	var seen content
	if err := seen.addPart(e, 0); err != nil {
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

// addPart adds what one MIME part shows. Attachments are not decoded.
func (c *content) addPart(e entity, depth int) error {
	if depth > MaxDepth {
		return ErrTooDeep
	}
	kind, params := e.mediaType()
	disposition, attached, _ := e.ContentDisposition() // a malformed one is returned whole
	switch {
	case kind == "multipart/encrypted", strings.HasSuffix(kind, "pkcs7-mime"), strings.HasSuffix(kind, "rpmsg-message"):
		c.isEncrypted = true
	case strings.HasPrefix(kind, "multipart/"):
		return c.addMultipart(kind, params["boundary"], e.body, depth)
	case kind == "message/rfc822", kind == "message/global", isEML(params["name"]), isEML(attached["filename"]):
		forwarded, _ := readEntity(skipEnvelope(bytes.TrimLeft(e.decodeTransfer(), "\r\n")))
		c.addText(forwarded.text("Subject"))
		return c.addPart(forwarded, depth+1)
	case strings.HasPrefix(kind, "image/"):
		c.hasPicture = true
	case strings.HasPrefix(disposition, "attachment") && depth > 0, !isReadable(kind):
		c.hasAttachment = true
	default:
		text, _ := decodeText(e.decodeTransfer(), params["charset"]) // fill judges how much was lost
		if strings.EqualFold(params["delsp"], "yes") {               // RFC 3676: such a break may fall inside a word
			text = strings.ReplaceAll(text, " \n", "")
		}
		if kind == "text/html" {
			c.addHTML(text)
		} else {
			c.addText(text)
		}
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
