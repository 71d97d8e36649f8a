package email

import (
	"bytes"
	"strings"
	"unicode/utf8"
)

// commonChinese makes up about a third of Chinese mail, and a few per cent of
// other bytes misread as Chinese.
const commonChinese = "，。：！的一是不了在人有我你您他这中大为上个到以要时来用们生会可也能发好本下公司请信件网电业" +
	"這為個時來們會發請網電業"

// charsetOfUnlabelled names the charset of bytes that are not valid UTF-8 and
// came without a usable label. It knows a page's own <meta>, and what Windows
// saves as "ANSI" in the model's two languages. For anything else it returns "",
// and the message is reported as undecodable.
func charsetOfUnlabelled(data []byte) string {
	start := bytes.ToLower(data[:min(len(data), 1024)])
	if _, meta, ok := bytes.Cut(start, []byte("<meta")); ok {
		_, label, _ := bytes.Cut(meta, []byte("charset="))
		if words := bytes.FieldsFunc(label, func(r rune) bool { return strings.ContainsRune(`"'/>; `, r) }); len(words) > 0 {
			return string(words[0])
		}
	}

	first := max(0, bytes.IndexFunc(data, func(r rune) bool { return r >= utf8.RuneSelf }))
	sample := data[first:min(len(data), first+2048)]
	high, paired := 0, 0
	for i, b := range sample {
		if b >= utf8.RuneSelf {
			high++
			if i > 0 && sample[i-1] >= utf8.RuneSelf {
				paired++
			}
		}
	}
	if broken := len(sample) - len(bytes.ToValidUTF8(sample, nil)); broken*4 < high {
		return "" // UTF-8 with a flaw
	}
	if paired*4 <= high { // accents and quotation marks stand alone
		return "windows-1252"
	}
	for _, charset := range []string{"gb18030", "big5"} {
		text, _ := convert(sample, charset)
		common := 0
		for _, r := range string(text) {
			if r >= utf8.RuneSelf && strings.ContainsRune(commonChinese, r) {
				common++
			}
		}
		if common*20 > high { // a tenth of the characters
			return charset
		}
	}
	return ""
}
