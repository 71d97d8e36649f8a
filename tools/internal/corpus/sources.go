package corpus

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"bayeslab/models/email/mailbox"
	"bayeslab/models/folder/disk"
	"bayeslab/models/spam"
)

// SpamAssassin reads the public corpus of 2002. A message is in the test split if
// the number that starts its file's name is divisible by 5.
func SpamAssassin(dir string) (training, test []Mail, err error) {
	for _, folder := range []string{"easy-ham-1", "easy-ham-2", "hard-ham-1", "spam-1", "spam-2"} {
		err := eachFile(filepath.Join(dir, folder), "*.txt", func(path string, raw []byte) error {
			digits, _, _ := strings.Cut(filepath.Base(path), ".")
			number, err := strconv.Atoi(digits)
			split := &training
			if number%5 == 0 {
				split = &test
			}
			*split = append(*split, parse("spamassassin", raw, strings.HasPrefix(folder, "spam")))
			return err
		})
		if err != nil {
			return nil, nil, err
		}
	}
	return training, test, nil
}

func enron(dataDir string) ([]Mail, error) {
	return readFolders(dataDir, "enron", []string{"lokay-m", "williams-w3"}, []string{"BG", "GP/part1", "GP/part10", "GP/part11"})
}

// campaigns reads a Gmail export of mail that its owner subscribed to, less what Gmail called spam.
func campaigns(dataDir string) (mails []Mail, err error) {
	export := filepath.Join(dataDir, "campaigns/data/input/google_takeout_mboxes_gzipped/2019-10-28.mbox.gz")
	for item := range mailbox.New(disk.Files(export)).Labelled(spam.Unsure) {
		if item.Err != nil {
			return nil, fmt.Errorf("%s: %w", export, item.Err)
		}
		if item.Label == spam.Ham {
			mails = append(mails, parse("campaigns", item.Raw, false))
		}
	}
	return mails, nil
}

// scambait reads the scam that opened each conversation.
func scambait(dataDir string) (mails []Mail, err error) {
	err = eachFile(filepath.Join(dataDir, "scambait"), "*.json", func(_ string, content []byte) error {
		var conversation struct {
			Received []string `json:"income_messages"`
		}
		if err := json.Unmarshal(content, &conversation); err != nil || len(conversation.Received) == 0 {
			return err
		}
		// The lines are From, To, Time and SUBJECT.
		if lines := strings.SplitN(conversation.Received[0], "\n", 5); len(lines) == 5 && lines[1] == "To: CRAWLER" {
			mails = append(mails, compose("scambait", strings.TrimPrefix(lines[3], "SUBJECT: "), lines[4], true))
		}
		return nil
	})
	return mails, err
}
