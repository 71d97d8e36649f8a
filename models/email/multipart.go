package email

import (
	"bytes"
	"slices"
)

func (c *content) addMultipart(e *entity) error {
	parts := e.split()
	if c.parts += len(parts); c.parts > MaxParts {
		return ErrTooManyParts
	}
	if e.kind == "multipart/alternative" {
		return c.addAlternative(parts)
	}
	for _, part := range parts {
		if err := c.addPart(part); err != nil {
			return err
		}
	}
	return nil
}

// addAlternative adds the one form that a client would show: the last that
// shows anything, HTML before plain text. So an innocent plain form cannot
// speak for a page that says something else, or that is only a picture.
func (c *content) addAlternative(parts []*entity) error {
	pieces, hadPicture := len(c.text), c.hasPicture
	c.hasPicture = false
	defer func() { c.hasPicture = c.hasPicture || hadPicture }()
	for preference := range 3 {
		for _, part := range slices.Backward(parts) {
			if part.preference() != preference {
				continue
			}
			if err := c.addPart(part); err != nil || len(c.text) > pieces || c.hasPicture {
				return err
			}
		}
	}
	return nil
}

// preference ranks an alternative form, from 0 for the first that a client tries.
func (e *entity) preference() int {
	switch {
	case e.kind == "text/html", e.isMultipart():
		return 0
	case e.kind == "text/calendar":
		return 2
	}
	return 1
}

// split returns the parts of a multipart body, or MaxParts+1 of them. They are
// slices of it, so an attachment is never copied. As in clients, and unlike in
// mime/multipart, a broken part or a missing end loses nothing else, and a body
// without its boundary is text.
func (e *entity) split() (parts []*entity) {
	delimiter := []byte("--" + e.params["boundary"])
	_, rest, isLast := cutAtDelimiter(e.body, delimiter)
	if len(delimiter) == len("--") || isLast {
		return []*entity{{body: e.body, depth: e.depth}}
	}
	for !isLast && len(parts) <= MaxParts {
		var part []byte
		part, rest, isLast = cutAtDelimiter(rest, delimiter)
		parts = append(parts, readEntity(part, e.depth+1, nil))
	}
	return parts
}

// cutAtDelimiter cuts body around the first line that is the delimiter, and
// reports whether that line ends the parts, or there is none.
func cutAtDelimiter(body, delimiter []byte) (before, after []byte, isLast bool) {
	for from := 0; ; {
		found := bytes.Index(body[from:], delimiter)
		if found < 0 {
			return body, nil, true
		}
		start := from + found
		tail, after, _ := bytes.Cut(body[start+len(delimiter):], []byte("\n"))
		// Another boundary may start with this one. Some mailers run HTML's tags into it.
		tail, _, _ = bytes.Cut(bytes.TrimSpace(tail), []byte("<"))
		before = bytes.TrimRight(body[:start], " \t")
		startsLine := len(before) == 0 || before[len(before)-1] == '\n' || before[len(before)-1] == '>'
		if startsLine && len(tail) <= len("--") && len(bytes.Trim(tail, "-")) == 0 {
			return bytes.TrimSuffix(bytes.TrimSuffix(before, []byte("\n")), []byte("\r")), after, len(tail) > 0
		}
		from = len(body) - len(after)
	}
}
