package corpus

import (
	"os"
	"path/filepath"
	"strings"

	"bayeslab/tools/internal/fetch"
)

// recent reads real mail of 2019-26: newsletters, senders' archives, what reached
// public lists, and some more services' templates.
func recent(dataDir string, files []fetch.RecentFile) (training, test []Mail, err error) {
	for _, file := range files {
		raw, err := os.ReadFile(filepath.Join(dataDir, file.Source, file.Path))
		if err != nil {
			return nil, nil, err
		}
		mail := recentMail(file, raw)
		if file.Test {
			test = append(test, mail)
		} else {
			training = append(training, mail)
		}
	}
	return training, test, nil
}

func recentMail(file fetch.RecentFile, raw []byte) Mail {
	switch file.Source {
	case "vaultwarden":
		return fromTemplate(file.Source, "text/plain", "Subject: "+strings.Replace(string(raw), "<!---------------->", "", 1))
	case "bitwarden", "phpbb", "prestashop":
		return fromTemplate(file.Source, "text/plain", string(raw))
	}
	mail := parse(file.Source, raw, file.Spam)
	if file.Source == "newsletters" {
		mail.Sender, _, _ = strings.Cut(file.Path, "/")
	}
	return mail
}
