package maildata_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"bayeslab/tools/internal/maildata"
)

const inBox = "From ann@example.com Mon May  4 09:00:00 2026\nSubject: Hi\n\nHello\n\n"

func TestWalk(t *testing.T) {
	var zipped bytes.Buffer
	zipper := gzip.NewWriter(&zipped)
	_, writeErr := zipper.Write([]byte(inBox + inBox))
	closeErr := zipper.Close()
	message := &fstest.MapFile{Data: []byte(inBox)}
	t.Chdir(t.TempDir())
	if err := errors.Join(writeErr, closeErr, os.CopyFS(".", fstest.MapFS{
		"data/Ham/2002/spam.txt":  message,
		"data/Ham/.DS_Store":      message,
		"data/Ham/index.json":     message,
		"data/easy-ham-1/b":       message,
		"data/spam-filter/a":      message,
		"data/spam.mbox.gz":       {Data: zipped.Bytes()},
		"data/torn.gz":            {Data: []byte("This is not gzip.")},
		"Maildir/cur/1":           message,
		"Maildir/new/2":           message,
		"Maildir/tmp/3":           message,
		"Maildir/dovecot-uidlist": message,
		"Maildir/.Junk/cur/4":     message,
		"Maildir/.Junk/new/.keep": message,
		"empty/.keep":             message,
	}), os.Symlink("..", "data/Ham/up")); err != nil {
		t.Fatal(err)
	}

	var got []string
	for item := range maildata.Walk([]string{"data", "Maildir", "-", "empty", "missing"}, strings.NewReader("Hello")) {
		_, err := item.Read()
		got = append(got, fmt.Sprint(item.File, " ", item.Number, " ", item.Label, " ", err))
	}
	want := []string{
		"data/Ham/2002/spam.txt 0 ham <nil>",
		"data/easy-ham-1/b 0 ham <nil>",
		"data/spam-filter/a 0 unsure <nil>",
		"data/spam.mbox.gz 1 spam <nil>",
		"data/spam.mbox.gz 2 spam <nil>",
		"data/torn.gz 0 unsure gzip: invalid header",
		"Maildir/.Junk/cur/4 0 spam <nil>",
		"Maildir/cur/1 0 unsure <nil>",
		"Maildir/new/2 0 unsure <nil>",
		"- 0 unsure <nil>",
		"empty 0 unsure the folder holds no mail",
		"missing 0 unsure no such file or directory",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	for range maildata.Walk([]string{"data", "-", "missing"}, strings.NewReader("")) {
		break // yielding again would panic
	}
}

func ExampleWalk() {
	for item := range maildata.Walk([]string{"-"}, strings.NewReader(inBox+inBox)) {
		if msg, err := item.Read(); err == nil {
			fmt.Println(item.Number, msg.Subject)
		}
	}
	// Output:
	// 1 Hi
	// 2 Hi
}
