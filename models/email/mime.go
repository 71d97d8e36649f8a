package email

import (
	"bytes"
	"slices"
	"strings"
)

// readSource reads a message in the form in which mail travels.
func readSource(head header, body []byte) (*Message, error) {
	var seen content
	if err := seen.addPart(head, body, 0); err != nil {
		return nil, err
	}
	msg := &Message{Subject: head.text(head.subject), From: head.text(head.from)}
	if head.gmailLabels != nil {
		for label := range strings.SplitSeq(head.text(head.gmailLabels), ",") {
			msg.GmailLabels = append(msg.GmailLabels, strings.Trim(label, ` "`))
		}
	}
	return seen.fill(msg), nil
}

// addPart adds what one MIME part shows. Attachments are not decoded.
func (c *content) addPart(head header, body []byte, depth int) error {
	if depth > MaxDepth {
		return ErrTooDeep
	}
	kind, params := parseParams(head.contentType)
	disposition, attached := "", map[string]string(nil)
	if head.disposition != nil {
		disposition, attached = parseParams(head.disposition)
	}
	switch {
	case kind == "multipart/encrypted", strings.HasSuffix(kind, "pkcs7-mime"), strings.HasSuffix(kind, "rpmsg-message"):
		c.isEncrypted = true
	case strings.HasPrefix(kind, "multipart/"):
		return c.addMultipart(kind, params["boundary"], body, depth)
	case kind == "message/rfc822", kind == "message/global", isEML(params["name"]), isEML(attached["filename"]):
		return c.addForwarded(decodeTransfer(body, head.encoding), depth)
	case strings.HasPrefix(kind, "image/"):
		c.hasPicture = true
	case disposition == "attachment" && depth > 0, !isReadable(kind):
		c.hasAttachment = true
	case kind == "text/html":
		c.addHTML(decodeText(decodeTransfer(body, head.encoding), params["charset"]))
	default:
		text := decodeText(decodeTransfer(body, head.encoding), params["charset"])
		if strings.EqualFold(params["delsp"], "yes") { // RFC 3676: such a break may fall inside a word
			text = strings.ReplaceAll(text, " \n", "")
		}
		c.addText(text)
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

// addForwarded adds a message that travels inside another, under its subject.
func (c *content) addForwarded(source []byte, depth int) error {
	head, body := splitHeader(skipEnvelope(bytes.TrimLeft(source, "\r\n")))
	c.addText(head.text(head.subject))
	return c.addPart(head, body, depth+1)
}

func (c *content) addMultipart(kind, boundary string, body []byte, depth int) error {
	parts := splitParts(body, boundary)
	switch c.parts += len(parts); {
	case c.parts > MaxParts:
		return ErrTooManyParts
	case len(parts) == 0: // labelled multipart, but it is not
		c.addText(decodeText(body, ""))
	case kind == "multipart/alternative":
		return c.addAlternative(parts, depth)
	}
	for _, part := range parts {
		head, body := splitHeader(part)
		if err := c.addPart(head, body, depth+1); err != nil {
			return err
		}
	}
	return nil
}

// addAlternative adds the one form that a client would show: the last that
// shows anything, HTML before plain text. So an innocent plain form cannot
// speak for a page that says something else, or that is only a picture.
func (c *content) addAlternative(parts [][]byte, depth int) error {
	pieces, hadPicture := len(c.text), c.hasPicture
	c.hasPicture = false
	defer func() { c.hasPicture = c.hasPicture || hadPicture }()
	for _, wantPlain := range []bool{false, true} {
		for _, part := range slices.Backward(parts) {
			head, body := splitHeader(part)
			if kind, _ := parseParams(head.contentType); wantPlain == isRich(kind) {
				continue
			}
			if err := c.addPart(head, body, depth+1); err != nil || len(c.text) > pieces || c.hasPicture {
				return err
			}
		}
	}
	return nil
}

func isRich(kind string) bool { return kind == "text/html" || strings.HasPrefix(kind, "multipart/") }

// splitParts cuts body at its boundary lines. Unlike a strict multipart reader
// it copies nothing, and neither a broken part nor a missing end loses the rest.
func splitParts(body []byte, boundary string) (parts [][]byte) {
	delimiter := []byte("--" + boundary)
	start := -1 // of the open part
	for next := 0; boundary != "" && len(parts) <= MaxParts; {
		found := bytes.Index(body[next:], delimiter)
		if found < 0 {
			break
		}
		at := next + found
		tail, rest, _ := bytes.Cut(body[at+len(delimiter):], []byte("\n"))
		next = len(body) - len(rest)
		tail, isLast := bytes.CutPrefix(bytes.TrimSpace(tail), []byte("--"))
		if len(tail) > 0 || at > 0 && body[at-1] != '\n' {
			continue
		}
		if start >= 0 {
			parts = append(parts, body[start:at])
		}
		if isLast {
			return parts
		}
		start = next
	}
	if start >= 0 {
		parts = append(parts, body[start:])
	}
	return parts
}
