package email

import (
	"bytes"

	"bayeslab/models/say"
)

// foreignFiles are the files that people mistake for mail, by their first bytes.
var foreignFiles = []struct {
	magic   string
	refusal say.Key
}{
	{"\xd0\xcf\x11\xe0", "email:is-office"},
	{"!BDN", "email:is-pst"},
	{"\x78\x9f\x3e\x22", "email:is-winmail"},
	{"%PDF-", "email:is-pdf"},
	{`{\rtf`, "email:is-rtf"},
	{"PK\x03\x04", "email:is-archive"},
	{"\x1f\x8b", "email:is-archive"},
	{"\x89PNG", "email:is-picture"},
	{"\xff\xd8\xff", "email:is-picture"},
	{"GIF87a", "email:is-picture"},
	{"GIF89a", "email:is-picture"},
}

// refuseForeign names what data is, if it is not text.
func refuseForeign(data []byte) error {
	for _, file := range foreignFiles {
		if bytes.HasPrefix(data, []byte(file.magic)) {
			return say.Error(file.refusal)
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
		return say.Error("email:is-binary")
	}
	return nil
}
