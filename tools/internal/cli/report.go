package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"bayeslab/models/digit"
	"bayeslab/models/digitdata"
	"bayeslab/models/ink"
	"bayeslab/models/spam"
	"bayeslab/tools/internal/corpus"
	"bayeslab/tools/internal/digittrain"
	"bayeslab/tools/internal/fetch"
)

// reportPath holds the shipped models' results, with which the page's tutorial ends.
const reportPath = "web/report.json"

const (
	strokesPath = "models/digit/strokes.blob"
	pixelsPath  = "models/digit/pixels.blob"
	mnistTest   = "t10k-images-idx3-ubyte.gz"
)

func mailModelPath(name string) string { return "models/spam/" + name + ".blob" }

// shippedBlobs reads the models that a checkout holds, by their paths in it.
func shippedBlobs(checkout string) (blobs map[string][]byte, err error) {
	blobs = map[string][]byte{}
	for _, path := range []string{strokesPath, pixelsPath, mailModelPath("modern"), mailModelPath("graham")} {
		if blobs[path], err = os.ReadFile(filepath.Join(checkout, path)); err != nil {
			return nil, err
		}
	}
	return blobs, nil
}

// report evaluates the models in blobs, by path, on the test sets.
func (c *console) report(data fetch.Data, blobs map[string][]byte) ([]byte, error) {
	digits, err := c.reportDigits(blobs,
		digitSet{"MNIST", filepath.Join(data.MNIST, mnistTest)},
		digitSet{"pendigits", filepath.Join(data.Dir, "pendigits", "DataSource", "pendigits-orig-tes.txt")})
	if err != nil {
		return nil, err
	}
	sets, err := corpus.Load(mailFolders(data))
	if err != nil {
		return nil, err
	}
	mail, err := reportMail(blobs, mailSet{"recent", sets.RecentTest}, mailSet{"SpamAssassin", sets.SpamAssassinTest}, mailSet{"ccert", sets.CCERTTest})
	if err != nil {
		return nil, err
	}
	ladder, err := c.reportLadder(data.MNIST, blobs)
	if err != nil {
		return nil, err
	}
	return fmt.Appendf(nil, "{\"digits\":[\n%s\n],\"mail\":[\n%s\n],\"ladder\":[\n%s\n]}\n",
		strings.Join(digits, ",\n"), strings.Join(mail, ",\n"), strings.Join(ladder, ",\n")), nil
}

// reportLine is e without its mistakes, which name this machine's files.
func reportLine(e *evaluation, set string) string {
	e.Set, e.Worst = set, nil
	return string(jsonLine(e))
}

type digitSet struct{ name, path string }

func (c *console) reportDigits(blobs map[string][]byte, sets ...digitSet) (lines []string, err error) {
	for _, set := range sets {
		items, err := c.labelledDigits([]string{set.path})
		if err != nil {
			return nil, err
		}
		for _, name := range digit.Names {
			model, err := digit.FromBlobs(name, blobs[strokesPath], blobs[pixelsPath])
			if err != nil {
				return nil, err
			}
			lines = append(lines, reportLine(evaluateDigits(name, model, items), set.name))
		}
	}
	return lines, nil
}

type mailSet struct {
	name  string
	mails []corpus.Mail
}

func reportMail(blobs map[string][]byte, sets ...mailSet) (lines []string, err error) {
	for _, name := range spam.Names {
		model, err := spam.Decode(blobs[mailModelPath(name)])
		if err != nil {
			return nil, err
		}
		for _, set := range sets {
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

// reportLadder measures on MNIST the way from the textbook's model to the shipped one, a departure at a time.
func (c *console) reportLadder(mnistDir string, blobs map[string][]byte) (lines []string, err error) {
	training, err := c.labelledDigits([]string{filepath.Join(mnistDir, "train-images-idx3-ubyte.gz")})
	if err != nil {
		return nil, err
	}
	test, err := c.labelledDigits([]string{filepath.Join(mnistDir, mnistTest)})
	if err != nil {
		return nil, err
	}
	for _, rung := range []struct {
		name  string
		model func() (*digit.Model, error)
	}{
		{"cells", func() (*digit.Model, error) { return countedModel(training, digit.Measures{}) }},
		{"straightened", func() (*digit.Model, error) { return countedModel(training, digit.Measures{Straighten: true}) }},
		{"edges", func() (*digit.Model, error) {
			return countedModel(training, digit.Measures{Straighten: true, Edges: true})
		}},
		{"styles", func() (*digit.Model, error) { return digittrain.CountedStyles(training) }},
		{"tuned", func() (*digit.Model, error) { return digit.Decode(blobs[strokesPath]) }},
	} {
		model, err := rung.model()
		if err != nil {
			return nil, err
		}
		lines = append(lines, reportLine(evaluateDigits(rung.name, model, test), "MNIST"))
	}
	return lines, nil
}

func countedModel(items []digitdata.Item, measures digit.Measures) (*digit.Model, error) {
	return digittrain.Count(items, measures).Model(digit.Textbook(ink.Levels))
}
