package cli

import (
	"bytes"
	"errors"
	"maps"
	"os"
	"slices"

	"bayeslab/tools/internal/corpus"
	"bayeslab/tools/internal/fetch"
	"bayeslab/tools/internal/safefile"
	"bayeslab/tools/internal/shipped/digits"
	"bayeslab/tools/internal/shipped/mail"
)

var modelsCommand = command{
	name:    "models",
	summary: "rebuild the shipped models from their pinned data",
	usage:   "[-data DIR]",
	about: `Fetches and verifies the public data sets, trains every shipped model, and measures
them for the page's lesson. Run it at the top of the repository, as 'make models'
does. The same data gives the same bytes. Fetching needs go, npm and git.`,
	run: runModels,
}

func runModels(c *console, flags *flagSet) error {
	dataDir := flags.String("data", "", "take the data sets from this `folder`, where they are already unpacked")
	if operands, err := flags.parse(); err != nil {
		return err
	} else if len(operands) > 0 {
		return misuse("name the data's folder with -data")
	}
	if _, err := os.Stat("models/spam/modern.blob"); err != nil {
		return errors.New("run this at the top of Bayeslab's repository")
	}
	data, err := fetch.All(*dataDir, c.log)
	if err != nil {
		return err
	}

	files, err := digits.Blobs(data.MNIST, data.Dir, c.progress)
	if err != nil {
		return err
	}
	mailBlobs, err := mail.Blobs(mailFolders(data), c.progress)
	if err != nil {
		return err
	}
	maps.Copy(files, mailBlobs)
	if files[reportPath], err = c.report(data, files); err != nil {
		return err
	}

	for _, path := range slices.Sorted(maps.Keys(files)) {
		if old, _ := os.ReadFile(path); bytes.Equal(old, files[path]) {
			c.printf("%s is unchanged\n", path)
			continue
		}
		if err := safefile.Write(path, files[path]); err != nil {
			return err
		}
		c.printf("%s is new (%d bytes)\n", path, len(files[path]))
	}
	return nil
}

func mailFolders(data fetch.Data) corpus.Folders {
	return corpus.Folders{Checkout: ".", Data: data.Dir, SpamAssassin: data.SpamAssassin}
}
