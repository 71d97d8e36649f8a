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
	usage:   "[-data DIR] [-measure]",
	about: `Fetches and verifies the public data sets, trains every shipped model, and measures
them for the page's tutorial. Run it at the top of the repository, as 'make models'
does. The same data gives the same bytes. Fetching needs go, npm and git.`,
	run: runModels,
}

func runModels(c *console, flags *flagSet) error {
	dataDir := flags.String("data", "", "take the data sets from this `folder`, where they are already unpacked")
	measure := flags.Bool("measure", false, "train no shipped model: only measure those that are there")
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

	var files map[string][]byte
	if *measure {
		files, err = shippedBlobs(".")
	} else {
		files, err = c.trainShipped(data)
	}
	if err != nil {
		return err
	}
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

// trainShipped returns each shipped model by its path.
func (c *console) trainShipped(data fetch.Data) (map[string][]byte, error) {
	files, err := digits.Blobs(data.MNIST, data.Dir, c.progress)
	if err != nil {
		return nil, err
	}
	mailBlobs, err := mail.Blobs(mailFolders(data), c.progress)
	maps.Copy(files, mailBlobs)
	return files, err
}

func mailFolders(data fetch.Data) corpus.Folders {
	return corpus.Folders{Checkout: ".", Data: data.Dir, SpamAssassin: data.SpamAssassin}
}
