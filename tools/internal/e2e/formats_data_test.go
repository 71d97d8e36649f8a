//go:build data

package e2e

import (
	"os"
	"path/filepath"
	"testing"
)

func TestThePageReadsOrdinaryMailAsTheCommandDoes(t *testing.T) {
	paths := must(filepath.Glob(filepath.Join(os.Getenv("BAYESLAB_DATA"), "mail-formats", "*", "*.eml")))
	if len(paths) == 0 {
		t.Fatal("found no files in $BAYESLAB_DATA/mail-formats")
	}
	sameReading(t, paths)
}
