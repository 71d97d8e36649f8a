package email

import (
	"bytes"
	"io"
	"mime"
	"strings"
	"unicode/utf8"
)

// header holds the few fields that reading needs, still folded and encoded.
// go-message's own parser copies every routing field, which is most of a
// message's cost, and gives up at the first malformed line.
type header struct {
	subject, from, gmailLabels         []byte
	contentType, encoding, disposition []byte

	isSource bool // it has a field that only mail software writes
}

// splitHeader cuts the header fields off the front of data.
func splitHeader(data []byte) (head header, body []byte) {
	body = data
	for len(body) > 0 {
		line, rest := cutFolded(body)
		name, value, ok := cutField(line)
		switch {
		case ok:
			head.set(name, value)
		case len(bytes.TrimSpace(line)) == 0:
			return head, rest
		case len(body) == len(data) || !startsWithField(rest):
			return head, body // the blank line is missing; a stray line amid fields is passed over
		}
		body = rest
	}
	return head, nil
}

func (h *header) set(name, value []byte) {
	var buffer [32]byte
	lower := buffer[:copy(buffer[:], name)]
	for i, b := range lower {
		lower[i] = b | 0x20 // leaves '-' and digits as they are
	}
	var field *[]byte
	switch string(lower) {
	case "subject":
		field = &h.subject
	case "from":
		field = &h.from
	case "x-gmail-labels":
		field, h.isSource = &h.gmailLabels, true
	case "content-type":
		field, h.isSource = &h.contentType, true
	case "content-transfer-encoding":
		field, h.isSource = &h.encoding, true
	case "content-disposition":
		field, h.isSource = &h.disposition, true
	case "received":
		// "Received: 12 boxes" is prose.
		h.isSource = h.isSource || bytes.ContainsAny(value, ";([") || bytes.Contains(value, []byte("by "))
	case "return-path", "delivered-to", "message-id", "mime-version", "in-reply-to", "references",
		"dkim-signature", "authentication-results", "user-agent":
		h.isSource = true
	default:
		h.isSource = h.isSource || len(lower) > len("x-ray") && string(lower[:2]) == "x-" || bytes.HasPrefix(lower, []byte("list-"))
	}
	if field != nil && *field == nil {
		*field = value[:min(len(value), maxField)]
	}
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

// cutField splits "Name: value". A name is one word, so "Dear friend:" is none.
func cutField(line []byte) (name, value []byte, ok bool) {
	end := 0
	for end < len(line) && line[end] > ' ' && line[end] <= '~' && line[end] != ':' {
		end++
	}
	colon := end
	for colon < len(line) && line[colon] == ' ' {
		colon++
	}
	if end == 0 || colon == len(line) || line[colon] != ':' || bytes.HasPrefix(line[colon:], []byte("://")) {
		return nil, nil, false
	}
	return line[:end], line[colon+1:], true
}

func startsWithField(data []byte) bool {
	_, _, ok := cutField(data)
	return ok
}

// fieldText unfolds a field's value and decodes it. Bytes that should have been
// encoded, but were not, are taken to be in charset.
func fieldText(value []byte, charset string) string {
	text := strings.Join(strings.Fields(decodeText(value, charset)), " ")
	if !strings.Contains(text, "=?") {
		return text
	}
	// Senders cut characters in two between encoded words, so the words' bytes
	// are joined first and converted afterwards.
	words := mime.WordDecoder{CharsetReader: func(label string, word io.Reader) (io.Reader, error) {
		if !strings.Contains(label, "2022") {
			charset = label
			return word, nil
		}
		escaped, err := io.ReadAll(word) // each of these words stands alone
		return strings.NewReader(decodeText(escaped, label)), err
	}}
	if decoded, err := words.DecodeHeader(text); err == nil {
		text = decoded
	}
	return strings.Join(strings.Fields(decodeText([]byte(text), charset)), " ")
}

// parseParams splits a value such as `text/plain; charset="utf-8"`.
func parseParams(value []byte) (kind string, params map[string]string) {
	text := string(value)
	kind, params, err := mime.ParseMediaType(text)
	if err == nil {
		return kind, params
	}
	// Real mail leaves out quotes and semicolons, and clients read it all the same.
	params = map[string]string{}
	words := strings.FieldsFunc(text, func(r rune) bool { return r <= ' ' || r == ';' })
	for _, word := range words {
		if name, value, ok := strings.Cut(word, "="); ok {
			params[strings.ToLower(name)] = strings.Trim(value, `"'`)
		} else if kind == "" {
			kind = strings.ToLower(word)
		}
	}
	return kind, params
}

// text decodes one of the header's own fields.
func (h *header) text(value []byte) string {
	if utf8.Valid(value) && bytes.IndexByte(value, '\x1b') < 0 {
		return fieldText(value, "")
	}
	_, params := parseParams(h.contentType)
	return fieldText(value, params["charset"])
}
