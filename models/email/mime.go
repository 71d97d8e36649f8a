package email

import (
	"bytes"
	"strings"
)

// readSource reads a message in the form in which mail travels.
func readSource(data []byte) (*Message, error) {
	msg := &Message{Header: &Header{}}
	e := readEntity(data, 0, msg.Header)
	var seen content
	if err := seen.addPart(e); err != nil {
		return nil, err
	}
	msg.Subject, msg.ReplyTo = DecodeWords(e.text(e.subject)), parseAddresses(e.text(e.replyTo))
	msg.setSender(e.text(e.from))
	return seen.fill(msg), nil
}

// addPart adds what a client shows of one MIME part.
func (c *content) addPart(e *entity) error {
	if e.depth > MaxDepth {
		return ErrTooDeep
	}
	isPicture, isSealed := strings.HasPrefix(e.kind, "image/"), strings.HasSuffix(e.kind, "pkcs7-mime")
	if e.fileName != "" && (e.isAttached || !isPicture) && (!isSealed || e.depth > 0) {
		c.attachments = append(c.attachments, e.fileName)
	}
	switch {
	case isSealed:
		if signed := signedContent(e.decodeTransfer()); signed != nil {
			return c.addPart(readEntity(signed, e.depth+1, nil))
		}
		c.isEncrypted = true
	case e.kind == "multipart/encrypted", strings.HasSuffix(e.kind, "rpmsg-message"):
		c.isEncrypted = true
	case e.isMultipart():
		return c.addMultipart(e)
	case e.kind == "message/rfc822", e.kind == "message/global", strings.HasSuffix(strings.ToLower(e.fileName), ".eml"):
		forwarded := readEntity(SkipEnvelope(bytes.TrimLeft(e.decodeTransfer(), "\r\n")), e.depth+1, nil)
		c.addText(DecodeWords(forwarded.text(forwarded.subject)))
		return c.addPart(forwarded)
	case isPicture:
		c.hasPicture = true
	case e.isAttached, !isReadable(e.kind):
		c.hasAttachment = true
	case e.kind == "text/html":
		c.addHTML(e.decodeBody())
	case e.kind == "text/calendar":
		c.addText(invitationText(e.decodeBody()))
	default:
		c.addText(e.decodeBody())
	}
	return nil
}

func (e *entity) isMultipart() bool { return strings.HasPrefix(e.kind, "multipart/") }

// decodeBody returns the text of a part.
func (e *entity) decodeBody() string {
	text := decodeText(e.decodeTransfer(), e.params["charset"])
	if strings.EqualFold(e.params["delsp"], "yes") { // RFC 3676: such a break may fall inside a word
		return strings.ReplaceAll(text, " \n", "")
	}
	return text
}

// isReadable reports whether a client shows a part of this type as text. A
// missing or malformed type means plain text.
func isReadable(kind string) bool {
	switch kind {
	case "text/vcard", "text/x-vcard", "text/rfc822-headers", "text/x-amp-html", "text/watch-html":
		return false
	}
	return strings.HasPrefix(kind, "text/") || kind == "message/delivery-status" || !strings.Contains(kind, "/")
}
