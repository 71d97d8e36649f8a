package e2e

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"bayeslab/tools/internal/drive"
)

// classOf names an answer's headline as the list's styles do.
func classOf(a answer) string {
	if a.Careful {
		return "careful"
	}
	return a.Verdict
}

func dropMailbox(tab *drive.Tab, paths ...string) {
	tab.Drop(paths...)
	tab.WaitFor("#mailbox:not([hidden])[aria-busy=false]")
	tab.WaitText("#mail-origin", "Opened")
}

func TestAMailboxHasTotalsPagesAndFilters(t *testing.T) {
	tab, _ := visit(t, "mail")
	tab.Resize(375, 667, 1)
	path := writeFile(t, "mixed.mbox", mbox(append(realMail("easy-ham-1", 12), append(realMail("spam-1", 11), samplePath("forged.txt"))...)))
	want := native("mail", path)
	var classes, listed []string
	for _, answer := range want {
		classes = append(classes, classOf(answer))
	}
	dropMailbox(tab, path)
	for _, page := range []string{"1 to 10", "11 to 20", "21 to 24"} {
		same(t, "the position", tab.Text("#mailbox-position"), page+" of 24")
		listed = append(listed, drive.Eval[[]string](tab, `[...document.querySelectorAll(".letters b")].map(b => b.className)`)...)
		tab.Click("#next-page")
	}
	same(t, "the answers", fmt.Sprint(listed), fmt.Sprint(classes))
	for _, class := range []string{"spam", "careful", "unsure", "ham"} {
		same(t, "the total of "+class, tab.Text("#mailbox-filters ."+class+" b"), fmt.Sprint(strings.Count(fmt.Sprint(classes), class)))
	}

	tab.Click("#mailbox-filters .spam")
	tab.Click(".letters button")
	first := slices.Index(classes, "spam")
	tab.WaitText("#mail-origin", fmt.Sprintf("message %d of", first+1))
	sameMail(t, "the first spam", tab, want[first])
	same(t, "the answer is in sight", drive.Eval[bool](tab,
		`(box => box.top >= 0 && box.bottom <= innerHeight)(document.getElementById("mail-verdict").getBoundingClientRect())`), true)

	tab.Click("#mail-input")
	tab.Keys(" ")
	same(t, "the verdict after a stray space", shownVerdict(tab), "spam")
	tab.Keys("x")
	same(t, "the list after a stray letter", tab.Text("#mailbox h2"), "24 messages")
}

func TestTheListFollowsALesson(t *testing.T) {
	tab, _ := visit(t, "mail")
	dropMailbox(tab, samplePath("receipt.txt"), samplePath("scam.txt"))
	same(t, "the spam before", tab.Text("#mailbox-filters .spam b"), "1")
	tab.Click("#teach-spam")
	tab.WaitText("#mailbox-filters .spam b", "2")
	tab.WaitText("#mail-thanks", "Learned")
	show(tab, "teach")
	tab.Click("#lessons button")
	tab.WaitText("#lesson-count", "Nothing yet")
	show(tab, "mail")
	same(t, "the thanks after an undo", tab.Text("#mail-thanks"), "")
	tab.WaitText("#mailbox-filters .spam b", "1")
}

func TestACompressedMailboxOpensAnyMessage(t *testing.T) {
	tab, _ := visit(t, "mail")
	var zipped bytes.Buffer
	writer := gzip.NewWriter(&zipped)
	must(io.WriteString(writer, mbox(realMail("easy-ham-1", 5))))
	path := writeFile(t, "old.mbox.gz", must(&zipped, writer.Close()).Bytes())
	dropMailbox(tab, path)
	tab.Click(".letters button:nth-child(2)")
	tab.Click(".letters button:nth-child(4)")
	tab.WaitText("#mail-origin", "message 4 of")
	sameMail(t, "message 4", tab, native("mail", path)[3])
}

func TestFilesThatAreSlowOrGoneSaySo(t *testing.T) {
	handler, release := holding(`/(worker|jobs?)\.\w+\.wasm$`)
	tab, url := watchedTab(t, handler)
	tab.Open(url + "#mail")
	path := writeFile(t, "Inbox", mbox(realMail("easy-ham-1", 3)))
	tab.Drop(path)
	tab.WaitFor("#mailbox:not([hidden]) progress:not([hidden])")
	same(t, "the answer meanwhile", tab.Text("#mail-verdict"), "Reading…")
	release()
	tab.WaitText("#mail-origin", "message 1 of Inbox")

	must(0, os.Remove(path))
	tab.Click(".letters button:nth-child(2)")
	tab.WaitText("#mail-problem", "changed or moved")
	tab.Drop(t.TempDir())
	tab.WaitText("#mail-problem", "the folder is empty")
}
