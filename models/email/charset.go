package email

import (
	"bytes"
	"io"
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
			text = convertUnlabelled(data)
		}
		data = bytes.Map(func(r rune) rune { return r }, text) // one U+FFFD for each bad byte
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

// convert decodes data from charset, or returns it unchanged and false if the
// label is unknown or says nothing of bytes past ASCII.
func convert(data []byte, charset string) ([]byte, bool) {
	if charset == "" || charset == "us-ascii" || message.CharsetReader == nil {
		return data, false
	}
	reader, err := message.CharsetReader(charset, bytes.NewReader(data))
	if err != nil {
		return data, false
	}
	text, err := io.ReadAll(reader)
	if err != nil {
		return data, false
	}
	return text, true
}

// convertUnlabelled reads what Windows saves as "ANSI" in the model's two
// languages. Any other text keeps its bytes, and so is reported as undecodable.
func convertUnlabelled(data []byte) []byte {
	high, paired := 0, 0
	for i, b := range data {
		if b >= utf8.RuneSelf {
			high++
			if i > 0 && data[i-1] >= utf8.RuneSelf {
				paired++
			}
		}
	}
	if paired*4 <= high { // accents and quotation marks stand alone
		text, _ := convert(data, "windows-1252")
		return text
	}
	for _, charset := range []string{"gb18030", "big5"} {
		if text, _ := convert(data, charset); countCommonChinese(text)*80 > high {
			return text
		}
	}
	return data
}

// countCommonChinese counts characters that make up about a fifth of Chinese
// prose, and next to none of other bytes misread as Chinese.
func countCommonChinese(text []byte) int {
	count := 0
	for _, common := range "的一是不了在人有我你您好公司请請，。" {
		count += bytes.Count(text, []byte(string(common)))
	}
	return count
}
