package email

import (
	"bufio"
	"bytes"
	"encoding/base64"
	"mime/quotedprintable"
)

// decodeTransfer undoes a part's Content-Transfer-Encoding as leniently as mail
// clients do. A body that is not in the encoding named is taken as it stands.
func (e *entity) decodeTransfer() []byte {
	switch {
	case e.encoding == "quoted-printable":
		return decodeQuoted(e.body)
	case e.encoding == "base64" && startsAsBase64(e.body):
		return decodeBase64(e.body)
	}
	return e.body
}

func decodeQuoted(body []byte) []byte {
	const maxBadLines = 100 // after so many, the label is disbelieved
	decoded := bytes.NewBuffer(make([]byte, 0, len(body)+bytes.MinRead))
	// The buffer fits the longest line. The decoder gives up at a bad line, and
	// a new one takes over at the next.
	lines := bufio.NewReaderSize(bytes.NewReader(body), max(longestLine(body)+1, 4096))
	for range maxBadLines {
		if _, err := decoded.ReadFrom(quotedprintable.NewReader(lines)); err == nil {
			return decoded.Bytes()
		}
		decoded.WriteByte('\n')
	}
	return body
}

func longestLine(text []byte) (longest int) {
	for line := range bytes.Lines(text) {
		longest = max(longest, len(line))
	}
	return longest
}

func decodeBase64(body []byte) []byte {
	decoded, err := base64.StdEncoding.AppendDecode(nil, body)
	if err == nil {
		return decoded
	}
	// RFC 2045: other characters are to be ignored. Some senders pad every line.
	for decoded = nil; len(body) > 0 && startsAsBase64(body); _, body, _ = bytes.Cut(body, []byte("\n")) {
		var run []byte
		run, body, _ = bytes.Cut(body, []byte("="))
		decoded, _ = base64.RawStdEncoding.AppendDecode(decoded, bytes.Map(keepBase64, run)) // at worst it loses a last odd character
	}
	return decoded
}

// startsAsBase64 reports whether body's first line is nearly all base64, and is
// either a full line or the whole body.
func startsAsBase64(body []byte) bool {
	body = bytes.TrimLeft(body, " \t\r\n")
	line, rest, _ := bytes.Cut(body[:min(len(body), 256)], []byte("\n"))
	line = bytes.TrimSpace(line)
	strangers := len(line) - len(bytes.Map(keepBase64, line))
	if len(line) < 32 {
		return strangers == 0 && len(line)%4 == 0 && (len(bytes.TrimSpace(rest)) == 0 || bytes.HasSuffix(line, []byte("=")))
	}
	return strangers*20 < len(line)
}

func keepBase64(r rune) rune {
	if 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' || r == '+' || r == '/' || r == '=' {
		return r
	}
	return -1
}
