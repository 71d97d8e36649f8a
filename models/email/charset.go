package email

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const replacement = string(utf8.RuneError)

// CharsetReader decodes the charsets of the WHATWG Encoding standard, and fails
// on any other label. A program in a browser sets it to use TextDecoder, which
// saves 400 kB of tables.
var CharsetReader func(label string, input io.Reader) (io.Reader, error)

// mailLabels are names for those charsets that mail programs write, and browsers do not know.
var mailLabels = map[string]string{
	"cp936": "gbk", "ms936": "gbk", "windows-936": "gbk", "euc-cn": "gbk",
	"cp950": "big5", "ms950": "big5", "cp932": "shift_jis", "cp949": "euc-kr", "ms949": "euc-kr",
	"cp874": "windows-874", "latin-1": "latin1",
}

func hasByteOrderMark(data []byte) bool {
	return bytes.HasPrefix(data, []byte("\ufeff")) || bytes.HasPrefix(data, []byte("\xff\xfe")) || bytes.HasPrefix(data, []byte("\xfe\xff"))
}

// unixText undoes what editors do to a whole file: a byte order mark, UTF-16,
// and lines that end in a lone carriage return.
func unixText(data []byte) []byte {
	if hasByteOrderMark(data) {
		data, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), data) // its decoders replace, and never fail
	}
	if bytes.IndexByte(data, '\n') < 0 && bytes.IndexByte(data, '\r') >= 0 {
		return bytes.ReplaceAll(data, []byte("\r"), []byte("\n"))
	}
	return data
}

// decodeText returns data as valid UTF-8 with \n line ends. With no known
// charset, each byte that is not UTF-8 becomes U+FFFD.
func decodeText(data []byte, charset string) string {
	charset = strings.ToLower(charset)
	isWide := strings.HasPrefix(charset, "utf-16") && !hasByteOrderMark(data) // a mark overrules any label
	if !isWide {
		data = unixText(data)
	}
	// Pasted source keeps the label that it had before the clipboard made it UTF-8.
	if isWide || strings.Contains(charset, "2022") || !utf8.Valid(data) {
		converted, err := convert(data, cmp.Or(charset, metaCharset(data)))
		if err != nil {
			converted, _ = unicode.UTF8.NewDecoder().Bytes(data) // it replaces, and never fails
		}
		data = converted
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func convert(data []byte, charset string) ([]byte, error) {
	charset = cmp.Or(mailLabels[charset], charset)
	if charset == "" || charset == "utf-8" || CharsetReader == nil {
		return nil, errors.ErrUnsupported
	}
	reader, err := CharsetReader(charset, bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	text, err := io.ReadAll(reader)
	// Only these bytes start the characters that must be replaced.
	if bytes.IndexByte(text, 0xc2) >= 0 || bytes.IndexByte(text, 0xee) >= 0 || bytes.IndexByte(text, 0xef) >= 0 {
		text = bytes.Map(replaceMeaningless, text)
	}
	return text, err
}

// replaceMeaningless gives U+FFFD, as Go's tables do, for the control and
// private characters that browsers give to codes with no meaning.
func replaceMeaningless(r rune) rune {
	if 0x80 <= r && r < 0xa0 || 0xe000 <= r && r < 0xf900 {
		return utf8.RuneError
	}
	return r
}

// metaCharset returns the charset that a page declares in a <meta> near its start.
func metaCharset(data []byte) string {
	_, meta, _ := strings.Cut(strings.ToLower(string(data[:min(len(data), 1024)])), "<meta")
	_, label, _ := strings.Cut(meta, "charset=")
	label = strings.TrimLeft(label, `"' `)
	return label[:max(0, strings.IndexAny(label, `"'/>; `))]
}
