package email

import (
	"bufio"
	"bytes"
	"io"
	"strings"

	"github.com/emersion/go-message"
)

// maxBadLines is how many lines may fail to decode before the label is disbelieved.
const maxBadLines = 100

// decodeTransfer undoes a part's Content-Transfer-Encoding as leniently as mail
// clients do. A body that is not in the encoding named is taken as it stands.
func (e *entity) decodeTransfer() []byte {
	body := e.body
	var decoded bytes.Buffer
	switch encoding := strings.ToLower(strings.Trim(e.Get("Content-Transfer-Encoding"), `";`)); {
	case encoding == "quoted-printable":
		decoded.Grow(len(body) + bytes.MinRead)
		// The buffer fits the longest line. The decoder gives up at a bad
		// line, and a new one takes over at the next.
		lines := bufio.NewReaderSize(bytes.NewReader(body), max(len(body)+1, 4096))
		for bad := 0; !decodeInto(&decoded, lines, encoding); bad++ {
			if decoded.WriteByte('\n'); bad == maxBadLines {
				return body
			}
		}
	case encoding == "base64" && startsAsBase64(body):
		if !decodeInto(&decoded, bytes.NewReader(body), encoding) {
			decoded.Reset() // RFC 2045: other characters are to be ignored
			decodeInto(&decoded, bytes.NewReader(bytes.Map(keepBase64, body)), encoding)
		}
	default:
		return body
	}
	return decoded.Bytes()
}

// decodeInto appends as much of body as decodes, and reports whether all did.
func decodeInto(decoded *bytes.Buffer, body io.Reader, encoding string) bool {
	var fields message.Header
	fields.Set("Content-Transfer-Encoding", encoding)
	part, err := message.New(fields, body)
	if err == nil {
		_, err = decoded.ReadFrom(part.Body)
	}
	return err == nil
}

// startsAsBase64 reports whether body's first line is nearly all base64, and is
// either a full line or the whole body.
func startsAsBase64(body []byte) bool {
	line, rest, _ := bytes.Cut(bytes.TrimSpace(body), []byte("\n"))
	line = bytes.TrimSpace(line[:min(len(line), 256)])
	strangers := len(line) - len(bytes.Map(keepBase64, line))
	if len(line) < 32 {
		return strangers == 0 && len(line)%4 == 0 && (len(rest) == 0 || bytes.HasSuffix(line, []byte("=")))
	}
	return strangers*20 < len(line)
}

func keepBase64(r rune) rune {
	if 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' || r == '+' || r == '/' || r == '=' {
		return r
	}
	return -1
}
