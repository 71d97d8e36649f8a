// Package corpus reads the labelled mail on which the shipped models are trained
// and tested. docs/data.md describes each source.
//
//	data, err := corpus.Load(folders)
//	for _, mail := range data.Training { ... }
package corpus

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"bayeslab/models/email"
	"bayeslab/tools/internal/fetch"
)

// Mail is one labelled message.
type Mail struct {
	Source  string
	Sender  string // set where a source holds many senders' mail, so that validation can keep them apart
	Raw     []byte // what Message was read from
	Message *email.Message
	Spam    bool
}

// Data is everything that "modern" learns from, and the test splits cut from its sources.
type Data struct {
	Training                                []Mail // no two alike
	SpamAssassinTest, CCERTTest, RecentTest []Mail
}

// Folders says where the sources are.
type Folders struct {
	Checkout     string // the top of Bayeslab's repository
	Data         string // holds a folder for each source, laid out as its repository is
	SpamAssassin string // holds easy-ham-1 and its siblings
}

// Load reads every training source.
func Load(folders Folders) (*Data, error) {
	var data Data
	var assassin, chinese, latest []Mail
	written, err := Written(folders.Checkout)
	if err != nil {
		return nil, err
	}
	if assassin, data.SpamAssassinTest, err = SpamAssassin(folders.SpamAssassin); err != nil {
		return nil, err
	}
	if chinese, data.CCERTTest, err = ccert(folders.Data); err != nil {
		return nil, err
	}
	if latest, data.RecentTest, err = recent(folders.Data, fetch.RecentFiles()); err != nil {
		return nil, err
	}
	training := slices.Concat(written, assassin, chinese, latest)
	for _, read := range []func(string) ([]Mail, error){enron, campaigns, scambait, templates} {
		mails, err := read(folders.Data)
		if err != nil {
			return nil, err
		}
		training = append(training, mails...)
	}
	training = slices.DeleteFunc(training, func(m Mail) bool { return m.Message.Note != "" || isForeign(m.Message) })
	data.Training = Distinct(training, nil)
	return &data, nil
}

// Mixed reads the test set of today's notices, brand mail and scams, whose folder is
// named modern. Nothing may be trained on it.
func Mixed(dataDir string) ([]Mail, error) {
	return readFolders(dataDir, "modern", []string{"ham"}, []string{"spam"})
}

// parse reads raw as the product would. What that refuses stays in the set, as a
// message that cannot be judged, so that no test split shrinks unnoticed.
func parse(source string, raw []byte, spam bool) Mail {
	msg, err := email.Read(raw)
	if err != nil {
		msg = &email.Message{Note: err.Error()}
	}
	return Mail{Source: source, Raw: raw, Message: msg, Spam: spam}
}

// compose makes a message of a subject and a plain body.
func compose(source, subject, body string, spam bool) Mail {
	return parse(source, withHeader(subject, "text/plain", body), spam)
}

func withHeader(subject, mediaType, body string) []byte {
	return fmt.Appendf(nil, "Subject: %s\nMIME-Version: 1.0\nContent-Type: %s; charset=utf-8\n\n%s", subject, mediaType, body)
}

// readFolders reads every file below the given folders of a source as a message.
func readFolders(dataDir, source string, ham, spam []string) ([]Mail, error) {
	var mails []Mail
	for i, folder := range slices.Concat(ham, spam) {
		err := eachFile(filepath.Join(dataDir, source, folder), "*", func(_ string, raw []byte) error {
			mails = append(mails, parse(source, raw, i >= len(ham)))
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	return mails, nil
}

// eachFile visits, in lexical order, the files below dir whose names match pattern.
func eachFile(dir, pattern string, visit func(path string, content []byte) error) error {
	found := false
	err := filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		if match, err := filepath.Match(pattern, entry.Name()); !match {
			return err
		}
		content, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		found = true
		if err := visit(path, content); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		return nil
	})
	if err == nil && !found {
		return fmt.Errorf("%s holds no %s files", dir, pattern)
	}
	return err
}
