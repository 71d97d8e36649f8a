package corpus

import (
	"path/filepath"
	"regexp"
	"strings"
)

var placeholder = regexp.MustCompile(`(?s)\{\{.*?\}\}+|\{%.*?%\}|\{#.*?#\}|\{\w+\}`)

// fromTemplate makes ham of a template, with its blanks left empty.
func fromTemplate(source, mediaType, template string) Mail {
	subject, body := "", placeholder.ReplaceAllString(strings.TrimPrefix(template, "\ufeff"), "")
	if rest, found := strings.CutPrefix(body, "Subject: "); found {
		subject, body, _ = strings.Cut(rest, "\n")
	}
	return parse(source, withHeader(subject, mediaType, body), false)
}

// templates reads the mail that real services send.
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
			mails = append(mails, fromTemplate(source.name, "text/html", string(content)))
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	return mails, nil
}
