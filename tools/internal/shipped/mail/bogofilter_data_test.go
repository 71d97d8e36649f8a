//go:build data

package mail

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"bayeslab/models/score"
	"bayeslab/models/spam"
	"bayeslab/tools/internal/corpus"
)

// bogofilter is the folder of the peer's word list. The peer is given each message's
// subject and readable text, as our models are, since most sources have no real headers.
type bogofilter string

func trainBogofilter(t *testing.T, mails []corpus.Mail) bogofilter {
	b := bogofilter(t.TempDir())
	b.run(t, "-s", where(mails, func(m corpus.Mail) bool { return m.Spam }))
	b.run(t, "-n", where(mails, func(m corpus.Mail) bool { return !m.Spam }))
	return b
}

func (b bogofilter) run(t *testing.T, flag string, mails []corpus.Mail) string {
	dir, paths := t.TempDir(), make([]string, len(mails))
	for i, m := range mails {
		paths[i] = filepath.Join(dir, strconv.Itoa(i))
		text := fmt.Appendf(nil, "Subject: %s\nContent-Type: text/plain; charset=utf-8\n\n%s\n", m.Message.Subject, m.Message.Text)
		if err := os.WriteFile(paths[i], text, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	command := exec.Command("bogofilter", "-C", "-d", string(b), "-e", "-b", flag)
	command.Stdin = strings.NewReader(strings.Join(paths, "\n") + "\n")
	out, err := command.Output()
	if err != nil {
		t.Fatal(err, "(install Debian's bogofilter)")
	}
	return string(out)
}

// scores returns how the peer does by its own verdicts, and at the cut-off that
// hindsight shows to be best for these very mails.
func (b bogofilter) scores(t *testing.T, mails []corpus.Mail) (byDefault, atBest score.Mail) {
	var spamicities []float64
	for line := range strings.Lines(b.run(t, "-T", mails)) {
		fields := strings.Fields(line) // path, S or H or U, spamicity
		byDefault.Add(mails[len(spamicities)].Spam, map[string]spam.Label{"S": spam.Spam, "H": spam.Ham}[fields[1]])
		spamicities = append(spamicities, must(strconv.ParseFloat(fields[2], 64)))
	}
	if len(spamicities) != len(mails) {
		t.Fatalf("bogofilter judged %d of %d messages", len(spamicities), len(mails))
	}
	atBest = byDefault
	for _, cutoff := range spamicities {
		var s score.Mail
		for i, m := range mails {
			label := spam.Ham
			if spamicities[i] >= cutoff {
				label = spam.Spam
			}
			s.Add(m.Spam, label)
		}
		if s.Errors() < atBest.Errors() {
			atBest = s
		}
	}
	return byDefault, atBest
}
