package corpus

import (
	"path/filepath"
	"strings"
)

// Written reads the model-written messages, which written/README.md describes,
// from a checkout of the repository.
func Written(checkout string) ([]Mail, error) { return writtenIn(checkout, "ham/", "spam/") }

// labFiles says what is in each of the lab's sets: people's own mail against plain spam, of
// like length and number. Notices and their forgeries are left out, being beyond a filter of words.
var labFiles = map[string][]string{
	"english": {"ham/en-brief", "ham/en-everyday", "ham/en-people", "spam/en-junk", "spam/en-letters", "spam/en-spam"},
	"chinese": {"ham/zh-brief", "ham/zh-business", "ham/zh-people", "spam/zh-"},
}

// ForLab reads the part of the written mail that the page's lab offers in a language.
func ForLab(checkout, language string) ([]Mail, error) {
	return writtenIn(checkout, labFiles[language]...)
}

// writtenIn reads the files whose paths begin in any of these ways.
func writtenIn(checkout string, beginnings ...string) (mails []Mail, err error) {
	for _, beginning := range beginnings {
		label, name, _ := strings.Cut(beginning, "/")
		err := eachFile(filepath.Join(checkout, "tools/internal/corpus/written", label), name+"*.txt", func(_ string, content []byte) error {
			for entry := range strings.SplitSeq(string(content), "\n%%\n") {
				title, body, _ := strings.Cut(strings.TrimSpace(entry), "\n")
				if _, subject, found := strings.Cut(title, "| subject:"); found {
					mails = append(mails, compose("written", strings.TrimSpace(subject), body, label == "spam"))
				}
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	return mails, nil
}
