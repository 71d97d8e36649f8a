package fetch

import (
	"io"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

func TestRegistrySets(t *testing.T) {
	for _, test := range []struct {
		get     func() (string, error)
		pattern string
		want    int
	}{
		{MNIST, "*-ubyte.gz", 4},
		{SpamAssassin, "*/*.txt", 6046},
	} {
		dir, err := test.get()
		if err != nil {
			t.Fatal(err)
		}
		if files, _ := filepath.Glob(filepath.Join(dir, test.pattern)); len(files) != test.want {
			t.Errorf("%s holds %d of %s, want %d", dir, len(files), test.pattern, test.want)
		}
	}
}

func gitIn(t *testing.T, repository string) func(args ...string) string {
	return func(args ...string) string {
		out, err := run(repository, "git", append([]string{"-c", "user.name=Test", "-c", "user.email=test@example.com"}, args...)...)
		if err != nil {
			t.Fatal(err)
		}
		return strings.TrimSpace(string(out))
	}
}

// localSet returns a set pinned to the first of two commits of a new local
// repository, and points the cache at an empty folder.
func localSet(t *testing.T) dataSet {
	t.Helper()
	for _, variable := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(variable, t.TempDir())
	}
	files := fstest.MapFS{
		"mail/ham/1":            {Data: []byte("one\ntwo\n")},
		"pages/hello/body.html": {Data: []byte("<p>Hello")},
		"pages/_base/body.html": {Data: []byte("not wanted")},
		"other/mail/2":          {Data: []byte("not wanted")},
		".gitattributes":        {Data: []byte("* text eol=crlf\n")},
	}
	repository := t.TempDir()
	if err := os.CopyFS(repository, files); err != nil {
		t.Fatal(err)
	}
	git := gitIn(t, repository)
	git("init")
	git("config", "uploadpack.allowFilter", "true")
	git("add", ".")
	git("commit", "-m", "Pinned")
	pinned := git("rev-parse", "HEAD")
	git("rm", "mail/ham/1")
	git("commit", "-m", "Later")

	set := dataSet{name: "local", origin: gitCommit{"file://" + repository, pinned}, patterns: []string{"mail", "pages/[^_]*/body.html"}}
	set.sha256, _, _ = digest(files, set.patterns)
	return set
}

func TestGitSetComesFromItsPinnedCommit(t *testing.T) {
	set := localSet(t)
	var log strings.Builder
	find := func() string {
		dir, err := set.find("", &log)
		if err != nil {
			t.Fatal(err)
		}
		return dir
	}
	dir := find()
	message := filepath.Join(dir, "mail/ham/1")
	if got, _ := os.ReadFile(message); string(got) != "one\ntwo\n" {
		t.Errorf("got %q, want the commit's own bytes", got)
	}
	if _, files, _ := digest(os.DirFS(dir), []string{"*"}); files != 2 {
		t.Errorf("fetched %d files, want only the 2 asked for", files)
	}

	find()
	if err := os.WriteFile(message, []byte("spoiled"), 0o644); err != nil {
		t.Fatal(err)
	}
	find()
	if want := "Fetching local\nFetching local\n"; log.String() != want {
		t.Errorf("log %q, want one download at first and one to repair the cache", log.String())
	}
}

func TestWrongContentIsRefused(t *testing.T) {
	set := localSet(t)
	dataDir := t.TempDir()
	if err := os.CopyFS(dataDir, fstest.MapFS{"local/mail/ham/1": {Data: []byte("other")}}); err != nil {
		t.Fatal(err)
	}
	_, inDataDir := set.find(dataDir, io.Discard)
	set.sha256 = strings.Repeat("0", 64)
	_, downloaded := set.find("", io.Discard)
	_, missing := All(dataDir, io.Discard)
	for err, want := range map[error]string{
		inDataDir:  "is not the pinned local data set",
		downloaded: "is not the pinned local data set",
		missing:    "does not hold the pendigits data set",
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error that says %q", err, want)
		}
	}
}

func TestAListArchiveGivesEachCommitsMessage(t *testing.T) {
	repository, commits := t.TempDir(), []string{}
	git := gitIn(t, repository)
	git("init")
	git("config", "uploadpack.allowAnySHA1InWant", "true")
	for _, message := range []string{"first\r\n", "not wanted", "third\n"} {
		if err := os.WriteFile(filepath.Join(repository, "m"), []byte(message), 0o644); err != nil {
			t.Fatal(err)
		}
		git("-c", "core.autocrlf=false", "add", "m")
		git("commit", "-m", "A message")
		commits = append(commits, git("rev-parse", "HEAD"))
	}
	dir := t.TempDir()
	if err := listArchive("file://"+repository).download(dir, []string{commits[0], commits[2]}); err != nil {
		t.Fatal(err)
	}
	if err := fstest.TestFS(os.DirFS(dir), commits[0], commits[2]); err != nil {
		t.Fatal(err)
	}
	files, _ := os.ReadDir(dir)
	if first, _ := os.ReadFile(filepath.Join(dir, commits[0])); string(first) != "first\r\n" || len(files) != 2 {
		t.Errorf("got %d files, the first of them %q", len(files), first)
	}
}

func TestRecentHasItsFixedSplit(t *testing.T) {
	counts := map[RecentFile]int{}
	for _, file := range RecentFiles() {
		counts[RecentFile{Spam: file.Spam, Test: file.Test}]++
	}
	want := map[RecentFile]int{{}: 2020, {Spam: true}: 1583, {Test: true}: 476, {Spam: true, Test: true}: 254}
	if !maps.Equal(counts, want) {
		t.Errorf("got %v", counts)
	}
}
