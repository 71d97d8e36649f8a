//go:build data

package fetch

import (
	"io"
	"os"
	"testing"
)

func TestUnpackedDataMatchesThePins(t *testing.T) {
	dir := os.Getenv("BAYESLAB_DATA")
	if dir == "" {
		t.Fatal("set BAYESLAB_DATA to the folder of unpacked data sets")
	}
	if _, err := All(dir, io.Discard); err != nil {
		t.Fatal(err)
	}
}
