package fetch

import (
	"io/fs"
	"os"
	"slices"
	"testing"
	"testing/fstest"
)

type treeOrigin fstest.MapFS

func (o treeOrigin) download(dir string, _ []string) error { return os.CopyFS(dir, fstest.MapFS(o)) }

func TestEveryThirdCountsAcrossFolders(t *testing.T) {
	dir := t.TempDir()
	all := treeOrigin{"0/(1)": {}, "0/(10)": {}, "0/(2)": {}, "0/(3)": {}, "1/(1)": {}, "1/(2)": {}, "1/(3)": {}}
	if err := (everyThird{all}).download(dir, nil); err != nil {
		t.Fatal(err)
	}
	if got, _ := fs.Glob(os.DirFS(dir), "*/*"); !slices.Equal(got, []string{"0/(1)", "0/(3)", "1/(3)"}) {
		t.Errorf("kept %q", got)
	}
}
