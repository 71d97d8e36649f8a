package gatherer

import (
	"strings"
	"testing"

	"bayeslab/models/digitlab"
	"bayeslab/models/ink"
	"bayeslab/wasm/job"
)

type file struct {
	*strings.Reader
	path string
}

func (f file) Name() string { return f.path }
func (f file) Path() string { return f.path }

func TestAnIDXFileFindsItsLabelsAmongTheFiles(t *testing.T) {
	image := strings.Repeat("\x00", ink.Cells-1) + "\xff"
	images := file{strings.NewReader("\x00\x00\x08\x03\x00\x00\x00\x0a\x00\x00\x00\x1c\x00\x00\x00\x1c" + strings.Repeat(image, 10)), "my-images-idx3-ubyte"}
	labels := file{strings.NewReader("\x00\x00\x08\x01\x00\x00\x00\x0a" + strings.Repeat("\x07", 10)), "my-labels-idx1-ubyte"}
	var sent [][]byte
	run := func(files ...job.File) error {
		return Run(job.Request{Files: files}, func(parts ...[]byte) { sent = parts })
	}
	if err := run(images); err == nil || !strings.Contains(err.Error(), "10 digits had no label") {
		t.Errorf("without labels: %v", err)
	}
	if err := run(images, labels, file{strings.NewReader("hello"), "notes.txt"}); err != nil || len(sent) != 4 {
		t.Fatalf("%d parts, and %v", len(sent), err)
	}
	test, err := digitlab.Unpack(sent[3])
	if err != nil || !strings.Contains(string(sent[0]), "notes.txt") || string(sent[1]) != "8 2\n" || test[1].Label != 7 || test[1].Grid[ink.Cells-1] != ink.Levels-1 {
		t.Errorf("got %q, %q and %v", sent[0], sent[1], err)
	}
}
