package email

import (
	"bytes"
	"errors"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/emersion/go-message"
	"github.com/emersion/go-message/textproto"
)

func (c *content) addMultipart(kind, boundary string, body []byte, depth int) error {
	parts, ok := readParts(body, boundary)
	if !ok {
		parts = salvageParts(body, boundary)
	}
	if c.parts += len(parts); c.parts > MaxParts {
		return ErrTooManyParts
	}
	if kind == "multipart/alternative" {
		return c.addAlternative(parts, depth)
	}
	for i, part := range parts {
		parts[i] = entity{} // or every level of nesting would keep a copy alive
		if err := c.addPart(part, depth+1); err != nil {
			return err
		}
	}
	return nil
}

// addAlternative adds the one form that a client would show: the last that
// shows anything, HTML before plain text. So an innocent plain form cannot
// speak for a page that says something else, or that is only a picture.
func (c *content) addAlternative(parts []entity, depth int) error {
	pieces, hadPicture := len(c.text), c.hasPicture
	c.hasPicture = false
	defer func() { c.hasPicture = c.hasPicture || hadPicture }()
	for _, wantRich := range []bool{true, false} {
		for i, part := range slices.Backward(parts) {
			if kind, _ := part.mediaType(); wantRich != (kind == "text/html" || strings.HasPrefix(kind, "multipart/")) {
				continue
			}
			parts[i] = entity{}
			if err := c.addPart(part, depth+1); err != nil || len(c.text) > pieces || c.hasPicture {
				return err
			}
		}
	}
	return nil
}

// readParts splits a well-formed multipart body. It stops one part past MaxParts.
func readParts(body []byte, boundary string) (parts []entity, ok bool) {
	source := &io.LimitedReader{R: bytes.NewReader(body)}
	reader := textproto.NewMultipartReader(source, boundary)
	bodies := bytes.NewBuffer(make([]byte, 0, len(body)+bytes.MinRead))
	for len(parts) <= MaxParts {
		// The library sets no limit on a part's header, and a field costs it 300 bytes.
		const maxFields = 64
		source.N = maxHeader
		part, err := reader.NextPart()
		if errors.Is(err, io.EOF) && source.N > 0 {
			break
		} else if err != nil || part.Header.Len() > maxFields {
			return nil, false
		}
		source.N = math.MaxInt64
		start := bodies.Len()
		if _, err := bodies.ReadFrom(part); err != nil {
			return nil, false
		}
		parts = append(parts, entity{message.Header{Header: part.Header}, bodies.Bytes()[start:]})
	}
	return parts, true
}

// salvageParts cuts up a body that the library gave up on, so that one broken
// part or a missing end does not lose the rest. With no boundary it is all text.
func salvageParts(body []byte, boundary string) (parts []entity) {
	pieces := bytes.SplitN(body, []byte("--"+boundary), MaxParts+2)
	if boundary == "" || len(pieces) == 1 {
		return []entity{{body: body}}
	}
	for _, piece := range pieces[1:] {
		if tail, rest, _ := bytes.Cut(piece, []byte("\n")); !bytes.HasPrefix(tail, []byte("--")) {
			part, _ := readEntity(rest)
			parts = append(parts, part)
		}
	}
	return parts
}
