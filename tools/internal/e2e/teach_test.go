package e2e

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/storage"

	"bayeslab/tools/internal/drive"
)

func show(tab *drive.Tab, view string) {
	tab.Click(fmt.Sprintf(`nav [href="#%s"]`, view))
	tab.WaitFor(fmt.Sprintf(`nav [href="#%s"][aria-current=page]`, view))
}

// teachEight says that the drawing on the pad was an 8.
func teachEight(tab *drive.Tab) {
	tab.Click(`[aria-label="That was the digit 8"]`)
	tab.WaitText("#digit-thanks", "Learned")
}

// teachMissedScam corrects the sample that the model gets wrong.
func teachMissedScam(tab *drive.Tab) {
	tab.Paste(sampleText("missed.txt"), "")
	tab.Click("#teach-spam")
	tab.WaitText("#mail-thanks", "Learned")
}

func export(t *testing.T, tab *drive.Tab, name string) string {
	dir := t.TempDir()
	drive.CallBrowser(tab, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: dir})
	tab.Click("#profile-export")
	path := filepath.Join(dir, name)
	eventually(t, "nothing was exported", tab, func() bool { _, err := os.Stat(path); return err == nil })
	return path
}

func TestLessonsLastAndCanBeUndone(t *testing.T) {
	tab, url := visit(t, "digits")
	teachEight(tab)
	same(t, "the corrected drawing", shownDigit(tab), "8")
	show(tab, "mail")
	teachMissedScam(tab)
	same(t, "the corrected message", shownVerdict(tab), "spam")
	tab.WaitFor("#clues .taught")
	tab.Click("#teach-spam")
	tab.WaitText("#mail-thanks", "already")

	// Each change is checked in a second tab, which shows only what was stored, and then after a reload.
	witness := tab.Another()
	witness.Open(url + "#teach")
	lasts := func(summary, wantDigit string) {
		t.Helper()
		witness.WaitText("#lesson-count", summary)
		tab.Open(url + "#teach")
		tab.WaitText("#lesson-count", summary)
		show(tab, "digits")
		same(t, summary, shownDigit(tab), wantDigit)
		show(tab, "teach")
	}
	lasts("2 lessons, kept", "8")
	tab.Click("#profile-switch")
	lasts("2 lessons, switched off", "3")
	tab.Click("#profile-switch")
	lasts("2 lessons, kept", "8")
	tab.Click("#lessons li:last-child button")
	lasts("1 lesson, kept", "3")
	tab.Click("#profile-erase")
	lasts("1 lesson, kept", "3") // it only asked
	tab.Click("#profile-erase")
	tab.Click("#profile-erase")
	lasts("Nothing yet", "3")
}

func TestTwoTabsKeepEachOthersLessons(t *testing.T) {
	first, url := visit(t, "digits")
	// This tab hears nothing of the first, so only the transaction can keep the first's lesson.
	deaf := first.Another()
	deaf.Inject(`BroadcastChannel.prototype.addEventListener = () => {}`)
	deaf.Open(url + "#mail")
	teachEight(first)
	teachMissedScam(deaf)
	for _, tab := range []*drive.Tab{first, deaf} {
		show(tab, "teach")
		tab.WaitText("#lesson-count", "2 lessons")
	}
}

func TestThePageAndTheCommandShareAProfile(t *testing.T) {
	tab, _ := visit(t, "mail")
	teachMissedScam(tab)
	show(tab, "teach")
	path := export(t, tab, "bayeslab.profile")
	same(t, "the command's verdict", native("mail", "-profile", path, samplePath("missed.txt"))[0].Verdict, "spam")
	same(t, "the export holds a word of the message", bytes.Contains(must(os.ReadFile(path)), []byte("spreadsheet")), false)

	must(command(".", toolsProgram, "teach", "-profile", path, "-spam", samplePath("receipt.txt")))
	good := must(os.ReadFile(path))
	damaged, newer := slices.Clone(good), slices.Clone(good)
	damaged[len(damaged)/2]++
	newer[4]++
	for cause, file := range map[string][]byte{"damaged": damaged, "newer": newer, "not a Bayeslab": []byte("hello")} {
		tab.Choose("#profile-file", writeFile(t, "mine.bin", file))
		tab.WaitText("#profile-problem", cause)
		tab.WaitText("#lesson-count", "1 lesson,")
	}
	tab.Drop(path)
	tab.WaitText("#lesson-count", "2 lessons")
	show(tab, "mail")
	tab.Paste(sampleText("receipt.txt"), "")
	sameMail(t, "with the imported profile", tab, native("mail", "-profile", path, samplePath("receipt.txt"))[0])
}

func TestMailboxLessons(t *testing.T) {
	tab, _ := visit(t, "teach")
	labelled := func(label string, paths []string) string {
		return strings.ReplaceAll(mbox(paths), "\nReturn-Path:", "\nX-Gmail-Labels: "+label+"\nReturn-Path:")
	}
	tab.Drop(writeFile(t, "takeout.mbox", labelled("Inbox,Opened", realMail("easy-ham-1", 200))+labelled("Spam", realMail("spam-1", 30))))
	tab.WaitText("#mailbox-kind", "takeout.mbox")
	tab.Click("#mailbox-gmail")
	tab.WaitText("#mailbox-report", "wrong after")
	var junk, wanted int
	must(fmt.Sscanf(tab.Text("#lessons li > div"), "A mailbox: %d spam, %d not", &junk, &wanted))
	if junk < 20 || junk > 30 || wanted < 180 || wanted > 200 {
		t.Errorf("learned %d spam and %d ham, of 30 and 200", junk, wanted)
	}

	folder := filepath.Dir(writeFile(t, "a.eml", sampleText("scam.txt")))
	if err := os.CopyFS(filepath.Join(folder, "more"), os.DirFS(filepath.Dir(writeFile(t, "b.eml", sampleText("chinese.txt"))))); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(folder, "Inbox.msf"), []byte("an index that a mail program keeps"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"Learned 2 messages", "Already known: 2"} {
		tab.Drop(folder)
		tab.WaitText("#mailbox-kind", "3 files")
		tab.Click("#mailbox-spam")
		tab.WaitText("#mailbox-report", want)
	}

	tab.Choose("#mailbox-file", writeFile(t, "long.mbox", strings.Repeat(mbox(realMail("easy-ham-2", 1000)), 30)))
	tab.WaitText("#mailbox-kind", "long.mbox")
	tab.Click("#mailbox-ham")
	tab.Wait(`document.querySelector("progress")?.value > 0`)
	tab.Click("#mailbox-cancel")
	tab.WaitText("#mailbox-report", "Cancelled")
	tab.WaitText("#lesson-count", "2 lessons")
}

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
	newer[4]++
	tab.Do(storeProfile, newer)
	tab.Open(url + "#digits")
	tab.WaitText("#storage-problem", "newer")
	teachEight(tab)
	show(tab, "teach")
	same(t, "the newer profile is untouched", bytes.Equal(must(os.ReadFile(export(t, tab, "unopened-bayeslab.profile"))), newer), true)
}
