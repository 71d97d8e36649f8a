package email

import (
	"bytes"
	"io"
	"iter"
	"mime"
	"strings"
	"unicode/utf8"
)

// Fields yields the fields at the top of a message's source, past any mbox
// separator. A name is in lower case, and is overwritten by the next.
func Fields(source []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(name, value []byte) bool) { scanHeader(SkipEnvelope(source), yield) }
}

// scanHeader visits the fields that open data, and returns the body that
// follows. It goes on past a stray line, where net/mail would stop.
func scanHeader(data []byte, visit func(name, value []byte) bool) (body []byte) {
	var lower [32]byte // longer than any name that matters
	for body = data; len(body) > 0; {
		line, rest := cutFolded(body)
		if len(bytes.TrimSpace(line)) == 0 {
			return rest
		}
		name := fieldName(line)
		if name == nil && (len(body) == len(data) || fieldName(rest) == nil) {
			break // the body, with no blank line before it
		}
		if body = rest; name == nil {
			continue
		}
		name = lower[:copy(lower[:], name)]
		for i := range name {
			name[i] |= 0x20 // leaves '-' and digits as they are
		}
		_, value, _ := bytes.Cut(line[:min(len(line), maxField)], []byte(":"))
		if !visit(name, bytes.TrimSpace(value)) {
			break
		}
	}
	return body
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

// isSource reports whether data opens with the header that mail travels with,
// and not with lines such as "List-price: $20" or "References: on request".
func isSource(data []byte) (found bool) {
	var hasAddress, hasExtension bool
	scanHeader(data, func(name, value []byte) bool {
		switch string(name) {
		case "from":
			hasAddress = bytes.ContainsRune(value, '@')
		case "content-type":
			found = bytes.ContainsRune(value, '/')
		case "received":
			found = bytes.ContainsRune(value, ';') || bytes.HasPrefix(value, []byte("from ")) && bytes.Contains(value, []byte("by "))
		case "return-path", "delivered-to", "message-id", "in-reply-to", "references":
			found, hasExtension = bytes.ContainsAny(value, "<@"), true
		case "mime-version", "content-transfer-encoding", "content-disposition", "dkim-signature", "authentication-results",
			"received-spf", "list-id", "list-post", "list-unsubscribe", "x-mailer", "x-gmail-labels", "x-mozilla-status":
			found = true
		default:
			hasExtension = hasExtension || bytes.HasPrefix(name, []byte("x-")) || string(name) == "user-agent"
		}
		found = found || hasAddress && hasExtension
		return !found
	})
	return found
}

// unfold returns a field's value on one line.
func unfold(value []byte) string {
	var line strings.Builder
	line.Grow(len(value))
	for piece := range bytes.Lines(value) {
		if line.Len() > 0 {
			line.WriteByte(' ')
		}
		line.Write(bytes.TrimSpace(piece))
	}
	return line.String()
}

// fieldText returns a field's value as valid UTF-8. Bytes that should have been
// encoded, but were not, are taken to be in the body's charset.
func fieldText(value, charset string) string {
	if !utf8.ValidString(value) || strings.Contains(value, "\x1b") {
		return decodeText([]byte(value), charset)
	}
	return value
}

var wordDecoder = mime.WordDecoder{CharsetReader: func(charset string, word io.Reader) (io.Reader, error) {
	data, err := io.ReadAll(word)
	if converted, err := convert(data, charset); err == nil { // a short word may be valid UTF-8 by chance
		data = converted
	}
	return bytes.NewReader(data), err
}}

// DecodeWords decodes the =?charset?...?= words in a field's value, and puts it on one line.
func DecodeWords(value string) string {
	if decoded, err := wordDecoder.DecodeHeader(value); err == nil {
		value = decoded
	}
	return strings.Join(strings.Fields(strings.ToValidUTF8(value, replacement)), " ")
}
