package corpus

import (
	"path/filepath"
	"strings"
)

// Written reads the model-written messages, which written/README.md describes,
// from a checkout of the repository.
func Written(checkout string) (mails []Mail, err error) {
	for _, label := range []string{"ham", "spam"} {
		err := eachFile(filepath.Join(checkout, "tools/internal/corpus/written", label), "*.txt", func(_ string, content []byte) error {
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
