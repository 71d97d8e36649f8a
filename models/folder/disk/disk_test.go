//go:build unix

package disk_test

import (
	"errors"
	"fmt"
	"os"
	"syscall"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"bayeslab/models/folder/disk"
)

func TestFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	file := &fstest.MapFile{}
	if err := errors.Join(
		os.CopyFS(".", fstest.MapFS{
			"top/data/a": file, "top/data/.DS_Store": file, "top/data/Thumbs.db": file, "top/data/__MACOSX/a": file,
			"top/data/.git/config": file, "top/data/.Junk/cur/1": file, "top/data/.Junk/tmp/2": file,
			"elsewhere/b": file, ".hidden/.c": file,
		}),
		os.Symlink("../../elsewhere", "top/data/linked"), os.Symlink(".", "top/data/loop"), os.Symlink("nowhere", "top/data/torn"),
		syscall.Mkfifo("top/data/pipe", 0o600),
	); err != nil {
		t.Fatal(err)
	}
	t.Chdir("top/data")

	var got []string
	for _, path := range []string{".", "../../.hidden", "../../.hidden/.c", "missing"} {
		for _, f := range disk.Files(path) {
			opened, err := f.Open()
			if err == nil {
				err = opened.Close()
			}
			got = append(got, fmt.Sprint(f.Name, " ", f.Path, " ", err))
		}
	}
	want := []string{
		".Junk/cur/1 data/.Junk/cur/1 <nil>",
		"a data/a <nil>",
		"linked/b data/linked/b <nil>",
		"torn data/torn no such file or directory",
		"../../.hidden .hidden the folder holds no files",
		"../../.hidden/.c .c <nil>",
		"missing missing no such file or directory",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if named := disk.Files("pipe"); len(named) != 1 || !named[0].IsChosen() || named[0].Above != "data" {
		t.Errorf("a pipe that was named gave %v", named)
	}
}
