package e2e

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"bayeslab/tools/internal/drive"
)

// startMailbox drops a mailbox on the Teach view, and says that it is "ham", "spam" or labelled ("gmail").
func startMailbox(tab *drive.Tab, kind string, paths ...string) {
	tab.Drop(paths...)
	tab.WaitFor("#mailbox-report:empty")
	tab.WaitFor("#mailbox-kind:not([hidden])")
	tab.Click("#mailbox-" + kind)
}

// learnMailbox is startMailbox, and returns the report.
func learnMailbox(tab *drive.Tab, kind string, paths ...string) string {
	startMailbox(tab, kind, paths...)
	tab.WaitFor("#mailbox-report:not(:empty), #mailbox-problem:not(:empty)")
	return tab.Text("#mailbox-result")
}

func says(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(strings.ReplaceAll(text, "\n", " "), part) {
			t.Errorf("%q is not in %q", part, text)
		}
	}
}

// writeTree writes files by their paths, and returns the folder that holds them.
func writeTree(t *testing.T, files map[string]string) string {
	dir, tree := t.TempDir(), fstest.MapFS{}
	for path, content := range files {
		tree[path] = &fstest.MapFile{Data: []byte(content)}
	}
	return must(dir, os.CopyFS(dir, tree))
}

func gzipped(content []byte) string {
	var zipped bytes.Buffer
	writer := gzip.NewWriter(&zipped)
	_, err := writer.Write(content)
	return must(&zipped, errors.Join(err, writer.Close())).String()
}

// numbered is a message that no other number gives.
func numbered(n int, headers string) string {
	return fmt.Sprintf("From: ann@example.com\nMessage-ID: <%d@example.com>\n%sSubject: Note %[1]d\n\nThe garden club meets in room %[1]d, and everyone brings a plant.\n", n, headers)
}

func numberedBox(separator string, first, last int, headers string) (box string) {
	for n := first; n <= last; n++ {
		box += separator + "\n" + numbered(n, headers) + "\n"
	}
	return box
}

const fromLine = "From ann@example.com Thu Aug 22 12:36:23 2002"

func TestThePageLearnsMailboxesAsTheCommandDoes(t *testing.T) {
	dir := writeTree(t, map[string]string{
		"sorted/ham/1.eml": numbered(1, ""), "sorted/ham/old/2.eml": numbered(2, ""), "sorted/spam/3.eml": numbered(3, ""),
		"sorted/stray.eml": numbered(4, ""), "sorted/.DS_Store": "\x00\x00\x00\x01Bud1",

		"pair/ham/1.eml": numbered(5, ""), "pair/spam/1.eml": numbered(6, ""),

		"Maildir/cur/1.host,S=9": numbered(7, ""), "Maildir/new/2.host": numbered(8, ""), "Maildir/tmp/3.host": numbered(9, ""),
		"Maildir/.Junk/cur/4.host": numbered(10, ""), "Maildir/dovecot-uidlist": "3 V1 N4\n",

		"old.mbox.gz": gzipped([]byte(numberedBox(fromLine, 11, 14, ""))),

		"Thunderbird/Inbox":     numberedBox("From ", 20, 49, "X-Mozilla-Status: 0001\n") + numberedBox("From ", 50, 51, "X-Mozilla-Status: 0009\n"),
		"Thunderbird/Junk":      numberedBox("From ", 50, 51, "X-Mozilla-Status: 0001\n"),
		"Thunderbird/Inbox.msf": `// <!-- <mdb:mork:z v="1.4"/> -->`,

		"takeout.mbox": numberedBox(fromLine, 60, 62, "X-Gmail-Labels: Inbox,Opened\n") + numberedBox(fromLine, 63, 64, "X-Gmail-Labels: Spam\n"),
	})
	tab, _ := visit(t, "teach")
	for _, c := range []struct {
		paths, kind      string
		found, spam, ham int
		why              string
	}{
		{"sorted", "gmail", 4, 1, 2, "1 message with no label, starting with sorted/stray.eml"},
		{"pair/ham pair/spam", "gmail", 2, 1, 1, ""},
		{"Maildir", "ham", 3, 1, 2, "1 message to be of the other kind"},
		{"old.mbox.gz", "spam", 4, 4, 0, ""},
		{"Thunderbird", "ham", 34, 2, 30, "2 messages marked as deleted"},
		{"takeout.mbox", "gmail", 5, 2, 3, ""},
	} {
		var paths []string
		for path := range strings.FieldsSeq(c.paths) {
			paths = append(paths, filepath.Join(dir, path))
		}
		want := []string{fmt.Sprintf("Found %d messages.", c.found), fmt.Sprintf("Learned %d messages: %d spam and %d", c.spam+c.ham, c.spam, c.ham)}
		says(t, learnMailbox(tab, c.kind, paths...), append(want, c.why)...)
		args := append([]string{"teach", "-profile", filepath.Join(dir, "me.profile"), "-" + strings.Replace(c.kind, "gmail", "labelled", 1)}, paths...)
		says(t, string(must(command(".", toolsProgram, args...))), want...)
	}

	tab.Choose("#mailbox-folder", filepath.Join(dir, "Maildir"))
	tab.WaitText("#mailbox-kind:not([hidden])", "Maildir: ")
	tab.Click("#mailbox-ham")
	tab.WaitText("#mailbox-report", "Already known: 3")
}

func TestMailboxReportsAreTrue(t *testing.T) {
	tab, _ := visit(t, "teach")
	wanted := writeFile(t, "club.mbox", mbox(realMail("easy-ham-1", 200)))
	says(t, learnMailbox(tab, "gmail", wanted), "Found 200 messages. Nothing new was learned.", "200 messages with no label", "Which kind of mail is it?")
	tab.DoubleClick("#mailbox-ham")
	tab.WaitText("#mailbox-report", "wrong after")
	report := tab.Text("#mailbox-report")
	says(t, report, "Only good mail was measured")
	learned := regexp.MustCompile(`Learned (\d+) messages`).FindStringSubmatch(report)[1]
	same(t, "the focus", drive.Eval[string](tab, `document.activeElement.id`), "mailbox-result")

	says(t, learnMailbox(tab, "ham", wanted), "Nothing new was learned.", "Already known")
	says(t, learnMailbox(tab, "spam", wanted), "Relabelled: "+learned, "only messages that are new")
	same(t, "the marks", fmt.Sprintf("%q", tab.Texts("#lessons .tag")), `["" "overruled"]`)
	tab.Click("#lessons button")
	tab.WaitFor("#mailbox-report:empty")
}

func TestMailboxesThatCannotBeReadNameTheCause(t *testing.T) {
	tab, _ := visit(t, "teach")
	tab.Drop(t.TempDir())
	tab.WaitText("#mailbox-problem", "the folder is empty")

	path := writeFile(t, "Inbox", numberedBox(fromLine, 1, 3, ""))
	tab.Drop(path)
	tab.WaitText("#mailbox-kind:not([hidden])", "Inbox")
	must(0, os.Remove(path))
	tab.Click("#mailbox-ham")
	tab.WaitText("#mailbox-problem", "changed or moved")

	outlook := "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + strings.Repeat("\x00", 600)
	says(t, learnMailbox(tab, "ham", writeFile(t, "a.eml", numbered(1, "")), writeFile(t, "b.msg", outlook)), "Found 2 messages. Learned 1 message", "b.msg", "Outlook")
}

func TestCancellingAMailboxLosesNothing(t *testing.T) {
	tab, _ := visit(t, "teach")
	startMailbox(tab, "ham", writeFile(t, "long.mbox", strings.Repeat(mbox(realMail("easy-ham-2", 1000)), 30)))
	tab.Wait(`document.querySelector("#mailbox-progress progress").value > 0`)
	tab.Click("#mailbox-cancel")
	tab.WaitText("#mailbox-report", "Cancelled")
	tab.WaitText("#lesson-count", "Nothing yet")
	says(t, learnMailbox(tab, "spam", samplePath("scam.txt")), "Learned 1 message")
}

func TestErasingWhileAMailboxIsRead(t *testing.T) {
	// The worker's answers wait while window.paused is pending.
	tab, _ := visit(t, "teach", `const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
		Object.defineProperty(Worker.prototype, "onmessage", {set(hear) { set.call(this, hear && (async e => (await window.paused, hear(e)))) }})`)
	learnMailbox(tab, "ham", writeFile(t, "few.mbox", numberedBox(fromLine, 1, 3, "")))
	tab.Do(`void (window.paused = new Promise(done => window.resume = done))`)
	startMailbox(tab, "ham", writeFile(t, "more.mbox", numberedBox(fromLine, 1, 5, "")))
	erase(tab)
	tab.Do(`resume()`)
	tab.WaitText("#mailbox-report", "Found 5 messages. Learned 5 messages")
	tab.WaitText("#lesson-count", "1 lesson,")
}

func TestTheWorkerLoadsOnDemandAndItsFailureIsReported(t *testing.T) {
	files, _ := holding(extras)
	var asked atomic.Int32
	_, url := host(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.Contains(r.URL.Path, "/assets/worker.") && asked.Add(1) == 1 {
			http.Error(w, "try later", http.StatusServiceUnavailable)
			return
		}
		files.ServeHTTP(w, r)
	}))
	tab := newTab(t)
	tab.Open(url + "#teach")
	same(t, "requests for the worker before its first job", asked.Load(), 0)
	says(t, learnMailbox(tab, "spam", samplePath("scam.txt")), "Nothing was learned", "check your connection")
	says(t, learnMailbox(tab, "spam", samplePath("scam.txt")), "Learned 1 message")
}
