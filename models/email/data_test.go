//go:build data

package email_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"unicode"
)

// secondOpinion prints the subject and the body that Python's email package finds.
const secondOpinion = `
import email, email.policy, html, re, sys
message = email.message_from_binary_file(open(sys.argv[1], "rb"), policy=email.policy.default)
text = str(message["subject"] or "")
body = message.get_body(("html", "plain"))
if body:
    try:
        content = body.get_content()
    except LookupError:
        content = ""
    if body.get_content_subtype() == "html":
        content = html.unescape(re.sub(r"(?is)<(style|title).*?</\1>|<.*?>", " ", content))
    text += " " + content
sys.stdout.buffer.write(text.encode("utf-8", "replace"))
`

// beyondPython gives the text of the files that Python's email package misreads.
var beyondPython = map[string]string{
	// UTF-8 labelled as Latin-1.
	"attachment_pdf_non_ascii.eml":    "Just attaching another PDF",
	"attachment_pdf_non_ascii_lf.eml": "Just attaching another PDF",
	// HTML with no label.
	"raw_email_multiple_from.eml": "recordkick",
	// A malformed line amid the header.
	"example13.eml":                  "This is a message just to say hello.",
	"raw_email_incorrect_header.eml": "You are infected with:",
}

func TestMailFormats(t *testing.T) {
	paths, _ := filepath.Glob(filepath.Join(os.Getenv("BAYESLAB_DATA"), "mail-formats", "*", "*.eml"))
	if len(paths) != 75 {
		t.Fatalf("found %d files in $BAYESLAB_DATA/mail-formats, want 75", len(paths))
	}
	for _, path := range paths {
		raw, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		msg := read(t, string(raw))
		if (msg.Text == "") == (msg.Note == "") {
			t.Errorf("%s: want text or a cause, got %q and %q", path, msg.Text, msg.Note)
		}
		want, ok := beyondPython[filepath.Base(path)]
		if !ok {
			out, err := exec.Command("python3", "-c", secondOpinion, path).Output()
			if err != nil {
				t.Fatalf("%s: python3: %v", path, err)
			}
			want = string(out)
		}
		for _, word := range strings.FieldsFunc(want, func(r rune) bool { return !unicode.IsLetter(r) }) {
			if !strings.Contains(msg.Subject+" "+msg.Text, word) {
				t.Errorf("%s: %q is missing", path, word)
				break
			}
		}
	}
}
