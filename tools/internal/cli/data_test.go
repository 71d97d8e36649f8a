//go:build data

package cli

import (
	"io"
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"

	"bayeslab/tools/internal/fetch"
)

func TestTheReportDescribesTheCommittedModels(t *testing.T) {
	dataDir := os.Getenv("BAYESLAB_DATA")
	if dataDir == "" {
		t.Fatal("set BAYESLAB_DATA to the folder of unpacked data sets")
	}
	t.Chdir("../../..")
	repository := desk{t, "."}
	data, err := fetch.All(dataDir, io.Discard)
	repository.check(err)
	blobs := map[string][]byte{}
	for _, path := range []string{"models/digit/strokes.blob", "models/digit/pixels.blob", "models/spam/modern.blob", "models/spam/graham.blob"} {
		blobs[path] = []byte(repository.read(path))
	}
	report, err := (&console{log: io.Discard}).report(data, blobs)
	repository.check(err)
	if diff := cmp.Diff(repository.read(reportPath), string(report)); diff != "" {
		t.Errorf("%s is out of date; run `make models` (-committed +now):\n%s", reportPath, diff)
	}
}
