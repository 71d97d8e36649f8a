package email

import (
	"bufio"
	"bytes"
	"strings"
	"unicode/utf8"

	"github.com/emersion/go-message"
	"github.com/emersion/go-message/textproto"
)

// readEntity reads the header that opens data, and reports whether it has a
// field that only mail software writes.
//
// go-message is given only the fields that reading needs. It would stop at a
// stray line, and copying routing fields would take a third of the reader's time.
func readEntity(data []byte, depth int) (e entity, isSource bool) {
	needed := make([]byte, 0, 512)
	body := data
	for len(body) > 0 {
		line, rest := cutFolded(body)
		if len(bytes.TrimSpace(line)) == 0 {
			body = rest
			break
		}
		name := fieldName(line)
		if name == nil && (len(body) == len(data) || fieldName(rest) == nil) {
			break // the body, with no blank line before it
		}
		isNeeded, isSoftware := classify(name, line)
		if isNeeded && len(needed) < maxHeader {
			needed = append(append(needed, bytes.TrimSpace(line[:min(len(line), maxField)])...), '\n')
		}
		body, isSource = rest, isSource || isSoftware
	}
	header, _ := textproto.ReadHeader(bufio.NewReaderSize(bytes.NewReader(needed), len(needed))) // each line is a field
	e = newEntity(header, depth)
	e.body = body
	return e, isSource
}

// classify reports whether reading needs a field, and whether only software writes it.
func classify(name, line []byte) (isNeeded, isSoftware bool) {
	var buffer [32]byte
	lower := buffer[:copy(buffer[:], name)]
	for i := range lower {
		lower[i] |= 0x20 // leaves '-' and digits as they are
	}
	switch string(lower) {
	case "subject", "from":
		return true, false
	case "content-type", "content-transfer-encoding", "content-disposition", "x-gmail-labels":
		return true, true
	case "return-path", "delivered-to", "message-id", "mime-version", "in-reply-to", "references",
		"dkim-signature", "authentication-results", "user-agent":
		return false, true
	case "received": // "Received: 12 boxes" is prose
		return false, bytes.Contains(line, []byte("by ")) || bytes.IndexByte(line, ';') >= 0
	}
	return false, len(lower) > len("x-ray") && (string(lower[:2]) == "x-" || string(lower[:5]) == "list-")
}

// cutFolded cuts off data's first line, with the indented lines that continue it.
func cutFolded(data []byte) (line, rest []byte) {
	for end := 0; ; {
		length := bytes.IndexByte(data[end:], '\n')
		if length < 0 {
			return data, nil
		}
		isBlank := end == 0 && (length == 0 || length == 1 && data[0] == '\r')
		end += length + 1
		if isBlank || end == len(data) || data[end] != ' ' && data[end] != '\t' {
			return data[:end], data[end:]
		}
	}
}

// fieldName returns the name of the field that opens data, or nil. A name is one
// word, so "Dear friend:" is none.
func fieldName(data []byte) []byte {
	end := 0
	for end < len(data) && data[end] > ' ' && data[end] <= '~' && data[end] != ':' {
		end++
	}
	if rest := bytes.TrimLeft(data[end:], " "); end == 0 || !bytes.HasPrefix(rest, []byte(":")) || bytes.HasPrefix(rest, []byte("://")) {
		return nil
	}
	return data[:end]
}

// text returns a field as a client shows it. Bytes that should have been
// encoded, but were not, are taken to be in the body's charset.
func (e *entity) text(field string) string {
	value := e.Get(field)
	if !utf8.ValidString(value) || strings.Contains(value, "\x1b") {
		value, _ = decodeText([]byte(value), e.params["charset"])
	}
	return decodeWords(value)
}

// decodeWords decodes the =?charset?...?= words in a field's value, and puts it on one line.
func decodeWords(value string) string {
	if strings.Contains(value, "=?") {
		var fields message.Header
		fields.Set("Subject", value)
		value, _ = fields.Text("Subject") // an unknown charset leaves the words encoded
	}
	return strings.Join(strings.Fields(strings.ToValidUTF8(value, replacement)), " ")
}

// mediaType is ContentType, salvaging a value that lacks quotes or semicolons, as clients do.
func mediaType(header *message.Header) (kind string, params map[string]string) {
	kind, params, err := header.ContentType()
	if err == nil {
		return kind, params
	}
	kind, params = "", map[string]string{}
	for word := range strings.FieldsSeq(strings.ReplaceAll(header.Get("Content-Type"), ";", " ")) {
		if name, value, ok := strings.Cut(word, "="); ok {
			params[strings.ToLower(name)] = strings.Trim(value, `"'`)
		} else if kind == "" {
			kind = strings.ToLower(word)
		}
	}
	return kind, params
}
