package email

import (
	"bytes"
	"errors"
	"io"
	"math"
	"slices"

	"github.com/emersion/go-message/textproto"
)

func (c *content) addMultipart(e entity) error {
	if room := MaxParts; e.parts == nil && !e.readParts(bytes.NewReader(e.body), &room) {
		e.salvageParts()
	}
	if c.parts += len(e.parts); c.parts > MaxParts {
		return ErrTooManyParts
	}
	if e.kind == "multipart/alternative" {
		return c.addAlternative(e.parts)
	}
	for _, part := range e.parts {
		if err := c.addPart(part); err != nil {
			return err
		}
	}
	return nil
}

// addAlternative adds the one form that a client would show: the last that
// shows anything, HTML before plain text. So an innocent plain form cannot
// speak for a page that says something else, or that is only a picture.
func (c *content) addAlternative(parts []entity) error {
	pieces, hadPicture := len(c.text), c.hasPicture
	c.hasPicture = false
	defer func() { c.hasPicture = c.hasPicture || hadPicture }()
	for _, wantRich := range []bool{true, false} {
		for _, part := range slices.Backward(parts) {
			if wantRich != (part.kind == "text/html" || part.use == useParts) {
				continue
			}
			if err := c.addPart(part); err != nil || len(c.text) > pieces || c.hasPicture {
				return err
			}
		}
	}
	return nil
}

// readParts splits a multipart body, and those within it, as they stream past, so
// that no attachment is copied. It reports whether all were well formed and
// within the limits, of which room is the number of parts still allowed.
func (e *entity) readParts(body io.Reader, room *int) (ok bool) {
	// The library sets no limit on a part's header, and a field costs it 300 bytes.
	const maxFields = 64
	source := &io.LimitedReader{R: body}
	reader := textproto.NewMultipartReader(source, e.params["boundary"])
	for e.parts = []entity{}; ; *room-- {
		source.N = maxHeader
		next, err := reader.NextPart()
		if err != nil {
			return errors.Is(err, io.EOF) && source.N > 0
		} else if next.Header.Len() > maxFields || *room <= 0 || e.depth == MaxDepth {
			return false
		}
		source.N = math.MaxInt64

		part := newEntity(next.Header, e.depth+1)
		switch part.use {
		case useText, useForwarded:
			part.body, err = io.ReadAll(next)
		case useParts:
			if !part.readParts(next, room) {
				return false
			}
			fallthrough
		default:
			_, err = io.Copy(io.Discard, next)
		}
		if err != nil {
			return false
		}
		e.parts = append(e.parts, part)
	}
}

// salvageParts cuts up a body that the library gave up on, so that one broken
// part or a missing end does not lose the rest. With no boundary it is all text.
func (e *entity) salvageParts() {
	boundary := e.params["boundary"]
	pieces := bytes.SplitN(e.body, []byte("--"+boundary), MaxParts+2)
	if boundary == "" || len(pieces) == 1 {
		e.parts = []entity{{body: e.body, depth: e.depth}}
		return
	}
	e.parts = nil
	for _, piece := range pieces[1:] {
		if tail, rest, _ := bytes.Cut(piece, []byte("\n")); !bytes.HasPrefix(tail, []byte("--")) {
			part, _ := readEntity(rest, e.depth+1)
			e.parts = append(e.parts, part)
		}
	}
}
