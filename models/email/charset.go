package email

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/emersion/go-message"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const replacement = string(utf8.RuneError)

// unixText undoes what editors do to a whole file: a byte order mark, UTF-16,
// and lines that end in a lone carriage return.
func unixText(data []byte) []byte {
	if len(data) > 0 && data[0] >= 0xef { // data with no mark need not be copied
		data, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), data) // its decoders replace, and never fail
	}
	if bytes.IndexByte(data, '\n') < 0 && bytes.IndexByte(data, '\r') >= 0 {
		return bytes.ReplaceAll(data, []byte("\r"), []byte("\n"))
	}
	return data
}

// decodeText returns data as valid UTF-8 with \n line ends, and reports whether
// it is what the sender meant. With no known charset, each byte that is not UTF-8
// becomes U+FFFD.
func decodeText(data []byte, charset string) (text string, ok bool) {
	data, charset = unixText(data), strings.ToLower(charset)
	// Pasted source keeps the label that it had before the clipboard made it UTF-8.
	ok = utf8.Valid(data)
	if mimicsASCII := strings.Contains(charset, "2022") || strings.HasPrefix(charset, "utf-16"); mimicsASCII || !ok {
		if converted, err := convert(data, cmp.Or(charset, metaCharset(data))); err == nil {
			data, ok = converted, true
		} else {
			data, _ = unicode.UTF8.NewDecoder().Bytes(data)
		}
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n"), ok
}

func convert(data []byte, charset string) ([]byte, error) {
	if charset == "" || charset == "utf-8" || message.CharsetReader == nil {
		return nil, errors.ErrUnsupported
	}
	reader, err := message.CharsetReader(charset, bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(reader)
}

// metaCharset returns the charset that a page declares in a <meta> near its start.
func metaCharset(data []byte) string {
	_, meta, _ := strings.Cut(strings.ToLower(string(data[:min(len(data), 1024)])), "<meta")
	_, label, _ := strings.Cut(meta, "charset=")
	label = strings.TrimLeft(label, `"' `)
	return label[:max(0, strings.IndexAny(label, `"'/>; `))]
}
