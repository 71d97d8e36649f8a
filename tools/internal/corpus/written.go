package corpus

import (
	"embed"
	"io/fs"
	"strings"
)

//go:embed written/ham/*.txt written/spam/*.txt
var written embed.FS

// Written returns the model-written messages, which written/README.md describes.
func Written() []Mail {
	var mails []Mail
	// The files are part of the program, so reading them cannot fail.
	paths, _ := fs.Glob(written, "written/*/*.txt")
	for _, path := range paths {
		content, _ := written.ReadFile(path)
		for entry := range strings.SplitSeq(string(content), "\n%%\n") {
			title, body, _ := strings.Cut(strings.TrimSpace(entry), "\n")
			if _, subject, found := strings.Cut(title, "| subject:"); found {
				mails = append(mails, compose("written", strings.TrimSpace(subject), body, strings.HasPrefix(path, "written/spam/")))
			}
		}
	}
	return mails
}
