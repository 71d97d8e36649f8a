package email

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"github.com/emersion/go-message"
)

const replacement = string(utf8.RuneError)

// unixText undoes what editors do to a whole file: a byte order mark, UTF-16,
// and lines that end in a lone carriage return.
func unixText(data []byte) []byte {
	if charset := utf16Charset(data); charset != "" {
		data, _ = convert(data[2:], charset)
	}
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	if bytes.IndexByte(data, '\n') < 0 && bytes.IndexByte(data, '\r') >= 0 {
		return bytes.ReplaceAll(data, []byte("\r"), []byte("\n"))
	}
	return data
}

// utf16Charset names the UTF-16 whose byte order mark opens data, if one does.
func utf16Charset(data []byte) string {
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe")):
		return "utf-16le"
	case bytes.HasPrefix(data, []byte("\xfe\xff")):
		return "utf-16be"
	}
	return ""
}

// decodeText returns data, which claims to be in charset, as valid UTF-8 with
// \n line ends. Bytes that cannot be decoded become U+FFFD.
func decodeText(data []byte, charset string) string {
	data = unixText(data)
	charset = strings.ToLower(charset)
	// Valid UTF-8 is no accident, whatever the label: pasted source keeps the
	// label that it had before the clipboard converted it.
	mimicsASCII := strings.Contains(charset, "2022") || strings.HasPrefix(charset, "utf-16")
	if mimicsASCII || !utf8.Valid(data) {
		text, ok := convert(data, charset)
		if !ok {
			text, ok = convert(data, charsetOfUnlabelled(data))
		}
		if data = text; !ok {
			data = bytes.Map(func(r rune) rune { return r }, data) // one U+FFFD for each bad byte
		}
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

// convert decodes data from charset. It returns data unchanged and false if the
// label is unknown, or is one that senders write whatever the bytes are.
func convert(data []byte, charset string) ([]byte, bool) {
	if charset == "" || charset == "us-ascii" || charset == "utf-8" || message.CharsetReader == nil {
		return data, false
	}
	reader, err := message.CharsetReader(charset, bytes.NewReader(data))
	if err != nil {
		return data, false
	}
	text := bytes.NewBuffer(make([]byte, 0, len(data)+len(data)/8+bytes.MinRead))
	if _, err := text.ReadFrom(reader); err != nil {
		return data, false
	}
	return text.Bytes(), true
}
