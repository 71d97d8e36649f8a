package maildata

import (
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"bayeslab/models/spam"
)

// labelOf returns the label for which the nearest folder on path is named, or
// failing that the file itself, as in spam.mbox.
func labelOf(path string) spam.Label {
	dir, file := filepath.Split(path)
	for _, folder := range slices.Backward(strings.Split(filepath.ToSlash(dir), "/")) {
		if label := labelNamed(folder); label != spam.Unsure {
			return label
		}
	}
	return labelNamed(file)
}

// labelNamed reads names such as "Spam", ".Junk", "easy-ham-1" and "not spam.mbox",
// but not "spam-filter".
func labelNamed(name string) spam.Label {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) })
	words = slices.DeleteFunc(words, func(word string) bool {
		return slices.Contains([]string{"easy", "hard", "train", "test", "mail", "email", "mbox", "gz", "eml", "txt"}, word)
	})
	switch strings.Join(words, "") {
	case "ham", "notspam", "nonspam":
		return spam.Ham
	case "spam", "junk":
		return spam.Spam
	}
	return spam.Unsure
}
