package mailtrial

import (
	"strings"

	"bayeslab/models/email"
	"bayeslab/models/spam/counting"
)

// Written names the sets of model-written mail that the site holds.
var Written = []string{"english", "chinese"}

// FilePrefix starts the name of each of their files.
const FilePrefix = "mail-"

// FileOf returns the name of the site's data file that holds one of Written. Hosts compress a .txt file.
func FileOf(set string) string { return FilePrefix + set + ".txt" }

// A packed message is its label, its subject and its text. Each ends with a NUL, which no message holds.
const (
	fieldEnd = "\x00"
	fields   = 3
)

var labels = map[bool]string{false: "ham", true: "spam"}

// Pack returns the contents of a set's file.
func Pack(examples []counting.Example) (file []byte) {
	for _, e := range examples {
		file = append(file, labels[e.Spam]+fieldEnd+e.Message.Subject+fieldEnd+e.Message.Text+fieldEnd...)
	}
	return file
}

func (r *Runner) written(set string) (examples []counting.Example, err error) {
	file, err := r.Fetch(FileOf(set))
	if err != nil {
		return nil, err
	}
	for rest := strings.Split(string(file), fieldEnd); len(rest) > fields; rest = rest[fields:] {
		examples = append(examples, counting.Example{Message: &email.Message{Subject: rest[1], Text: rest[2]}, Spam: rest[0] == labels[true]})
	}
	return examples, nil
}
