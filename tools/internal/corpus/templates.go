package corpus

import (
	"path/filepath"
	"regexp"
	"strings"
)

var placeholder = regexp.MustCompile(`(?s)\{\{.*?\}\}+|\{%.*?%\}|\{#.*?#\}`)

// templates reads the mail that real services send, with its blanks left empty.
func templates(dataDir string) (mails []Mail, err error) {
	for _, source := range []struct{ name, folder, pattern string }{
		{"sendwithus", "templates", "*.html"},
		{"opencollective", "templates/emails", "*.hbs"},
		{"shopify", "views/en", "*.liquid"},
		{"warehouse", "warehouse/templates/email", "body.html"},
	} {
		err := eachFile(filepath.Join(dataDir, source.name, source.folder), source.pattern, func(path string, content []byte) error {
			if strings.HasPrefix(filepath.Base(filepath.Dir(path)), "_") {
				return nil // a layout that the others extend
			}
			subject, body := "", placeholder.ReplaceAllString(string(content), "")
			if rest, found := strings.CutPrefix(body, "Subject: "); found {
				subject, body, _ = strings.Cut(rest, "\n")
			}
			mails = append(mails, parse(source.name, withHeader(subject, "text/html", body), false))
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	return mails, nil
}
