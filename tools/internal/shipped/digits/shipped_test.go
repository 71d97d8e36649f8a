//go:build data

package digits_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"bayeslab/tools/internal/fetch"
	"bayeslab/tools/internal/shipped/digits"
)

func TestTrainingRebuildsTheShippedBlobs(t *testing.T) {
	mnist, err := fetch.MNIST()
	if err != nil {
		t.Fatal(err)
	}
	blobs, err := digits.Blobs(mnist, os.Getenv("BAYESLAB_DATA"), nil)
	if err != nil || len(blobs) != 2 {
		t.Fatalf("got %d blobs, %v", len(blobs), err)
	}
	for path, blob := range blobs {
		if shipped, err := os.ReadFile(filepath.Join("../../../..", path)); err != nil || !bytes.Equal(blob, shipped) {
			t.Errorf("%s differs from what training gives (%v)", path, err)
		}
	}
}
