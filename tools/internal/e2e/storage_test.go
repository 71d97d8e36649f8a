package e2e

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/storage"

	"bayeslab/models/ink"
	"bayeslab/tools/internal/drive"
)

func TestStorageTroubleIsReported(t *testing.T) {
	for cause, sabotage := range map[string]func(tab *drive.Tab, origin string){
		"blocked": func(tab *drive.Tab, _ string) {
			tab.Inject(`Object.defineProperty(window, "indexedDB", {get() { throw new DOMException("denied", "SecurityError") }})`)
		},
		"full": func(tab *drive.Tab, origin string) {
			drive.Call(tab, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: origin, QuotaSize: new(1.0)})
		},
	} {
		tab := newTab(t)
		server, url := host(t, builtSite())
		sabotage(tab, server.URL)
		tab.Open(url + "#mail")
		teachMissedScam(tab)
		tab.WaitText("#storage-problem", cause)
		same(t, cause+": the verdict while the page is open", shownVerdict(tab), "spam")
		show(tab, "teach")
		same(t, cause+": the export", native("mail", "-profile", export(t, tab, "bayeslab.profile"), samplePath("missed.txt"))[0].Verdict, "spam")
	}
}

// storeProfile writes to the database as release 1 names it.
const storeProfile = `new Promise(done => indexedDB.open("bayeslab ` + subPath + `/").onsuccess = e => {
	const transaction = e.target.result.transaction("settings", "readwrite");
	transaction.objectStore("settings").put(Uint8Array.from(atob(%s), c => c.charCodeAt(0)), "profile");
	transaction.oncomplete = () => done(e.target.result.close());
})`

func TestStoredProfiles(t *testing.T) {
	tab, url := visit(t, "teach")
	version1 := must(os.ReadFile(must(filepath.Glob(projectRoot + "/models/profile/testdata/*1*.profile"))[0]))
	tab.Do(storeProfile, version1)
	tab.Open(url + "#teach")
	tab.WaitText("#lesson-count", "kept in this browser")

	newer := slices.Clone(version1)
	newer[4] += 100
	tab.Do(storeProfile, newer)
	tab.Open(url + "#digits")
	tab.WaitText("#storage-problem", "newer")
	teachEight(tab)
	show(tab, "teach")
	same(t, "the newer profile is untouched", bytes.Equal(must(os.ReadFile(export(t, tab, "unopened-bayeslab.profile"))), newer), true)

	erase(tab)
	tab.WaitFor("#storage-problem:empty")
	dir := downloads(t, tab)
	tab.Click("#profile-restore")
	tab.WaitText("#lesson-count", "1 lesson, kept")
	same(t, "erasing it can be undone", bytes.Equal(must(os.ReadFile(downloaded(t, tab, dir, "unopened-bayeslab.profile"))), newer), true)
}

func TestTheReleasedProfileOpensFromStorage(t *testing.T) {
	released := func(name string) string {
		return must(filepath.Abs(projectRoot + "/tools/internal/cli/testdata/7c73680/" + name))
	}
	tab, url := visit(t, "teach")
	tab.Do(storeProfile, must(os.ReadFile(released("me.profile"))))
	tab.Open(url + "#teach")
	tab.WaitText("#lesson-count", "4 lessons, kept")

	// The answers are those that the released command gave with this profile.
	show(tab, "digits")
	tab.Draw(drive.Mouse, ink.Drawing{{{X: 100, Y: 100}, {X: 300, Y: 100}, {X: 180, Y: 460}}}) // digits/hook.jsonl, enlarged
	same(t, "the taught drawing", shownDigit(tab), fmt.Sprint(*decode[answer](must(os.ReadFile(released("answers/taught-digit.jsonl")))).Digit))
	show(tab, "mail")
	first, _, _ := bytes.Cut(must(os.ReadFile(released("answers/taught-mail.jsonl"))), []byte("\n"))
	tab.Paste(string(must(os.ReadFile(released("mail/note.txt")))), "")
	verdict := decode[answer](first).Verdict
	same(t, "the taught message", shownVerdict(tab), verdict)
	tab.Click("#teach-" + verdict)
	tab.WaitText("#mail-thanks", "already")

	show(tab, "teach")
	learnMailbox(tab, "spam", released("mail/spam.mbox"))
	tab.WaitText("#mailbox-report", "Nothing new was learned")
}

func TestUndoWhileStorageIsFull(t *testing.T) {
	// Storage that is full refuses even a smaller value, because it holds both until the transaction ends.
	tab, url := visit(t, "digits", `const put = IDBObjectStore.prototype.put;
		IDBObjectStore.prototype.put = function (...args) { if (window.full) throw new DOMException("", "QuotaExceededError"); return put.apply(this, args) }`)
	teachDigits(tab, 2)
	tab.Do(`window.full = true`)
	tab.Click("#lessons li:last-child button")
	tab.WaitText("#lessons li:last-child", "could not be saved")
	tab.WaitText("#storage-problem", "full")

	tab.Do(`window.full = false`)
	show(tab, "mail")
	teachMissedScam(tab)
	tab.WaitFor("#storage-problem:empty")
	tab.Open(url + "#teach")
	tab.WaitText("#lesson-count", "2 lessons")
	same(t, "the lessons", fmt.Sprint(tab.Texts("#lessons .what")), "[A message that is spam A drawing of 8]")
}

func TestThePageSaysWhenLessonsMayBeCleared(t *testing.T) {
	for answer, warns := range map[string]bool{"false": true, "new Promise(() => {})": true, "true": false} {
		tab, _ := visit(t, "digits", `navigator.storage.persist = async () => `+answer)
		teachEight(tab)
		tab.Wait(`document.getElementById("digit-thanks").textContent.includes("may clear") == %s`, warns)
		show(tab, "teach")
		same(t, answer+": the note", strings.Contains(tab.Text("#teach"), "has not promised"), warns)
		if warns {
			dir := downloads(t, tab)
			tab.Click("#not-lasting button")
			downloaded(t, tab, dir, "bayeslab.profile")
		}
	}
}
