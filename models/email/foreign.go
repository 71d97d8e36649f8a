package email

import (
	"bytes"
	"errors"
)

const (
	saveAsMail   = "; save the message as .eml, or paste its text"
	typeItsWords = "this is a picture, and pictures are not read; type or paste the words that it shows"
	unpackIt     = "this is a compressed archive or an office document; unpack it, or paste the message's text"
)

// foreignFiles are the files that people mistake for mail, by their first bytes.
var foreignFiles = []struct{ magic, refusal string }{
	{"\xd0\xcf\x11\xe0", "this is an Outlook .msg or another Office file, which cannot be read" + saveAsMail},
	{"!BDN", "this is an Outlook .pst archive, which cannot be read; export its mail as mbox or .eml"},
	{"\x78\x9f\x3e\x22", "this is an Outlook winmail.dat, which cannot be read" + saveAsMail},
	{"%PDF-", "this is a PDF, which cannot be read" + saveAsMail},
	{`{\rtf`, "this is a rich text (RTF) document, which cannot be read" + saveAsMail},
	{"PK\x03\x04", unpackIt},
	{"\x1f\x8b", unpackIt},
	{"\x89PNG", typeItsWords},
	{"\xff\xd8\xff", typeItsWords},
	{"GIF87a", typeItsWords},
	{"GIF89a", typeItsWords},
}

// refuseForeign names what data is, if it is not text.
func refuseForeign(data []byte) error {
	for _, file := range foreignFiles {
		if bytes.HasPrefix(data, []byte(file.magic)) {
			return errors.New(file.refusal)
		}
	}
	start := data[:min(len(data), 4096)]
	controls := 0
	for _, b := range start {
		if b < '\t' || '\x0e' <= b && b < '\x1b' {
			controls++
		}
	}
	if controls > 2 && controls*25 > len(start) {
		return errors.New("these bytes cannot be decoded as text; save the message as .eml or as UTF-8 text, or paste its words")
	}
	return nil
}
