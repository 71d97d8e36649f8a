package corpus

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/simplifiedchinese"
)

var (
	blankLine   = regexp.MustCompile(`\r?\n\r?\n`)
	subjectLine = regexp.MustCompile(`(?m)^Subject: *(.*(?:\n[ \t].*)*)`)
)

// ccert reads the Chinese corpus. Of its distinct messages, those whose body's
// hash is divisible by 5 are the test split.
func ccert(dataDir string) (training, test []Mail, err error) {
	seen := map[[sha256.Size]byte]bool{}
	for _, folder := range []string{"normal", "spam", "test"} {
		err := eachFile(filepath.Join(dataDir, "ccert/data", folder), "[0-9]*", func(path string, raw []byte) error {
			number, err := strconv.Atoi(filepath.Base(path))
			if err != nil {
				return err
			}
			// The body is plain GB18030, whatever the headers say.
			if raw, err = simplifiedchinese.GB18030.NewDecoder().Bytes(raw); err != nil {
				return err
			}
			parts := append(blankLine.Split(string(bytes.ReplaceAll(raw, []byte("\ufffd"), nil)), 2), "")
			header, body, subject := parts[0], parts[1], ""
			if match := subjectLine.FindStringSubmatch(header); match != nil {
				subject = strings.TrimSpace(match[1])
			}

			hash := sha256.Sum256([]byte(strings.Join(strings.Fields(body), "")))
			if seen[hash] {
				return nil
			}
			seen[hash] = true
			mail := compose("ccert", subject, body, folder == "spam" || folder == "test" && number >= 1000)
			if strings.Contains(mail.Message.Subject, "=?") { // cut off in the middle of its encoding
				mail = compose(mail.Source, "", body, mail.Spam)
			}
			split := &training
			if binary.BigEndian.Uint64(hash[:])%5 == 0 {
				split = &test
			}
			*split = append(*split, mail)
			return nil
		})
		if err != nil {
			return nil, nil, err
		}
	}
	return training, test, nil
}
