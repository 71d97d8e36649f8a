package mailbox

import (
	"bytes"
	"strconv"
	"strings"

	"bayeslab/models/email"
)

// flags is what a mail program has noted on a message.
type flags struct {
	isDeleted   bool // and not yet cleared out of its mailbox
	isJunk      bool
	gmailLabels string // not yet decoded
}

// The bits of Thunderbird's nsMsgMessageFlags, and of the flags in Apple Mail's .emlx.
const (
	mozillaExpunged, mozillaIMAPDeleted = 0x0008, 0x0020_0000
	appleDeleted, appleJunk             = 1 << 1, 1 << 24
)

func flagsOf(raw []byte, path string) (f flags) {
	// A program writes its fields above the sender's, so only the first of each counts.
	var status, status2, xStatus, keywords, gmail []byte
	for name, value := range email.Fields(raw) {
		var field *[]byte
		switch string(name) {
		case "x-mozilla-status":
			field = &status
		case "x-mozilla-status2":
			field = &status2
		case "x-status":
			field = &xStatus
		case "x-mozilla-keys", "x-keywords":
			field = &keywords
		case "x-gmail-labels":
			field = &gmail
		}
		if field != nil && *field == nil {
			*field = append([]byte{}, value...)
		}
	}
	apple := appleFlags(raw, path)
	f.isDeleted = number(status, 16)&mozillaExpunged != 0 || number(status2, 16)&mozillaIMAPDeleted != 0 ||
		isMboxDeleted(xStatus) || isMaildirTrashed(path) || apple&appleDeleted != 0
	f.isJunk, f.gmailLabels = apple&appleJunk != 0, string(gmail)
	for keyword := range bytes.FieldsSeq(keywords) {
		f.isJunk = f.isJunk || bytes.EqualFold(bytes.Trim(keyword, "$,"), []byte("junk"))
	}
	return f
}

// number returns 0 for anything but a number.
func number(text []byte, base int) uint64 {
	if len(text) == 0 {
		return 0
	}
	n, err := strconv.ParseUint(string(text), base, 64)
	if err != nil {
		return 0
	}
	return n
}

// isMboxDeleted reads the X-Status of Dovecot and Mutt: some of the letters A, F, T and D.
func isMboxDeleted(letters []byte) bool {
	return bytes.ContainsRune(letters, 'D') && len(bytes.Trim(letters, "AFTD ")) == 0
}

// isMaildirTrashed reads the flags that end a name such as 1741000000.host:2,ST.
// Windows forbids the colon, and has ; or ! for it.
func isMaildirTrashed(path string) bool {
	at := strings.LastIndex(path, "2,")
	return at > 0 && strings.IndexByte(":;!", path[at-1]) >= 0 && strings.Contains(path[at:], "T") && !strings.ContainsAny(path[at:], "/. ")
}

// appleFlags reads the property list that ends an .emlx file.
func appleFlags(raw []byte, path string) uint64 {
	if !strings.HasSuffix(path, ".emlx") {
		return 0
	}
	_, value, _ := bytes.Cut(raw[max(0, bytes.LastIndex(raw, []byte("<plist"))):], []byte("<key>flags</key>"))
	_, value, _ = bytes.Cut(value, []byte("<integer>"))
	value, _, _ = bytes.Cut(value, []byte("<"))
	return number(value, 10)
}
