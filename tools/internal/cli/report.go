package cli

import (
	"fmt"
	"path/filepath"
	"strings"

	"bayeslab/models/digit"
	"bayeslab/models/spam"
	"bayeslab/tools/internal/corpus"
	"bayeslab/tools/internal/fetch"
)

// reportPath holds the shipped models' results, with which the page's lesson ends.
const reportPath = "web/report.json"

// report evaluates the models in blobs, by path, on the test sets.
func (c *console) report(data fetch.Data, blobs map[string][]byte) ([]byte, error) {
	digits, err := c.reportDigits(data, blobs)
	if err != nil {
		return nil, err
	}
	mail, err := reportMail(data, blobs)
	if err != nil {
		return nil, err
	}
	return fmt.Appendf(nil, "{\"digits\":[\n%s\n],\"mail\":[\n%s\n]}\n", strings.Join(digits, ",\n"), strings.Join(mail, ",\n")), nil
}

// reportLine is e without its mistakes, which name this machine's files.
func reportLine(e *evaluation, set string) string {
	e.Set, e.Worst = set, nil
	return string(jsonLine(e))
}

func (c *console) reportDigits(data fetch.Data, blobs map[string][]byte) (lines []string, err error) {
	for _, name := range digit.Names {
		model, err := digit.FromBlobs(name, blobs["models/digit/strokes.blob"], blobs["models/digit/pixels.blob"])
		if err != nil {
			return nil, err
		}
		for _, set := range []struct{ name, path string }{
			{"MNIST", filepath.Join(data.MNIST, "t10k-images-idx3-ubyte.gz")},
			{"pendigits", filepath.Join(data.Dir, "pendigits", "DataSource", "pendigits-orig-tes.txt")},
		} {
			items, err := c.labelledDigits([]string{set.path})
			if err != nil {
				return nil, err
			}
			lines = append(lines, reportLine(evaluateDigits(name, model, items), set.name))
		}
	}
	return lines, nil
}

func reportMail(data fetch.Data, blobs map[string][]byte) (lines []string, err error) {
	sets, err := corpus.Load(mailFolders(data))
	if err != nil {
		return nil, err
	}
	for _, name := range spam.Names {
		model, err := spam.Decode(blobs["models/spam/"+name+".blob"])
		if err != nil {
			return nil, err
		}
		for _, set := range []struct {
			name  string
			mails []corpus.Mail
		}{{"recent", sets.RecentTest}, {"SpamAssassin", sets.SpamAssassinTest}, {"ccert", sets.CCERTTest}} {
			e := newMailEvaluation(name)
			for _, mail := range set.mails {
				verdict := model.Judge(mail.Message)
				e.addMail(place{}, mail.Spam, &verdict)
			}
			lines = append(lines, reportLine(e, set.name))
		}
	}
	return lines, nil
}
