package cli

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"bayeslab/tools/internal/corpus"
	"bayeslab/tools/internal/fetch"
)

func TestThePagesFiguresAreThoseOfTheShippedModels(t *testing.T) {
	const checkout = "../../.."
	d, c := newDesk(t, nil), &console{log: io.Discard}
	published, err := os.ReadFile(filepath.Join(checkout, reportPath))
	d.check(err)
	blobs, err := shippedBlobs(checkout)
	d.check(err)
	mnist, err := fetch.MNIST()
	d.check(err)
	assassin, err := fetch.SpamAssassin()
	d.check(err)
	_, mails, err := corpus.SpamAssassin(assassin)
	d.check(err)

	digits, err := c.reportDigits(blobs, digitSet{"MNIST", filepath.Join(mnist, mnistTest)})
	d.check(err)
	mail, err := reportMail(blobs, mailSet{"SpamAssassin", mails})
	d.check(err)
	ladder, err := c.reportLadder(mnist, blobs)
	d.check(err)
	for _, line := range slices.Concat(digits, mail, ladder) {
		if !strings.Contains(string(published), line) {
			t.Errorf("%s is out of date: run 'go run ./tools models -measure'. It lacks %s", reportPath, line)
		}
	}
}
