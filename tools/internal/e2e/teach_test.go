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
	"github.com/chromedp/cdproto/input"

	"bayeslab/tools/internal/drive"
)

func show(tab *drive.Tab, view string) {
	tab.Click(fmt.Sprintf(`nav [href="#%s"]`, view))
	tab.WaitFor(fmt.Sprintf(`nav [href="#%s"][aria-current=page]`, view))
}

// teachEight says that the drawing on the pad was an 8.
func teachEight(tab *drive.Tab) {
	tab.Click("#digit-verdict button")
	tab.Click(`[aria-label="That was the digit 8"]`)
	tab.WaitText("#digit-thanks", "Learned")
}

// teachMissedScam corrects the sample that the model gets wrong.
func teachMissedScam(tab *drive.Tab) {
	tab.Paste(sampleText("missed.txt"), "")
	tab.Click("#teach-spam")
	tab.WaitText("#mail-thanks", "Learned")
}

func erase(tab *drive.Tab) {
	tab.Click("#profile-erase")
	tab.Click("#erase-yes")
	tab.WaitText("#profile-outcome", "Erased")
}

// downloads returns the folder to which files go from now on.
func downloads(t *testing.T, tab *drive.Tab) string {
	dir := t.TempDir()
	drive.CallBrowser(tab, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: dir})
	return dir
}

func downloaded(t *testing.T, tab *drive.Tab, dir, name string) string {
	path := filepath.Join(dir, name)
	eventually(t, name+" was not downloaded", tab, func() bool { _, err := os.Stat(path); return err == nil })
	return path
}

func export(t *testing.T, tab *drive.Tab, name string) string {
	dir := downloads(t, tab)
	tab.Click("#profile-export")
	return downloaded(t, tab, dir, name)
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
	erase(tab)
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
	newer[4] += 100
	for cause, file := range map[string][]byte{"damaged": damaged, "newer": newer, "not a Bayeslab": []byte("hello")} {
		tab.Choose("#profile-file", writeFile(t, "mine.bin", file))
		tab.WaitText("#profile-problem", cause)
		tab.WaitText("#lesson-count", "1 lesson,")
	}
	tab.Drop(path)
	tab.WaitText("#lesson-count", "2 lessons")
	tab.WaitText("#profile-outcome", "Added 1 lesson from")
	tab.Drop(path)
	tab.WaitText("#profile-outcome", "no lesson that you do not have")
	show(tab, "mail")
	tab.Paste(sampleText("receipt.txt"), "")
	sameMail(t, "with the imported profile", tab, native("mail", "-profile", path, samplePath("receipt.txt"))[0])
}

// teachDigits teaches that the first n samples are 8s, and shows the list.
func teachDigits(tab *drive.Tab, n int) {
	for i := range n {
		tab.Click(fmt.Sprintf("#digit-samples button:nth-of-type(%d)", i+1))
		teachEight(tab)
	}
	show(tab, "teach")
	tab.WaitText("#lesson-count", fmt.Sprint(n, " lesson"))
}

func TestADoubleClickUndoesOneLessonWhichCanComeBack(t *testing.T) {
	tab, url := visit(t, "digits")
	teachDigits(tab, 3)
	const middle = "#lessons li:nth-child(2)"
	tab.DoubleClick(middle + " button")
	tab.WaitText("#lesson-outcome", "Undone: A drawing of 8")
	same(t, "the count", tab.Text("#lesson-count"), "2 lessons, kept in this browser.")
	same(t, "the buttons", fmt.Sprint(tab.Texts("#lessons button")), "[Undo Bring back Undo]")

	// The key is held down.
	for _, repeat := range []bool{false, true, true, true} {
		drive.Call(tab, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Key: "Enter", Text: "\r", AutoRepeat: &repeat})
		tab.WaitText("#lesson-outcome", "Brought back")
	}
	tab.Open(url + "#teach")
	tab.WaitText("#lesson-count", "3 lessons")
}

func TestErasingAsksFirstAndCanBeUndone(t *testing.T) {
	tab, url := visit(t, "digits")
	teachDigits(tab, 2)
	before := must(os.ReadFile(export(t, tab, "bayeslab.profile")))
	tab.DoubleClick("#profile-erase")
	same(t, "the question", tab.Text("#erase-what"), "Erase 2 lessons from this browser?")
	same(t, "the count", tab.Text("#lesson-count"), "2 lessons, kept in this browser.")
	tab.DoubleClick("#erase-yes")
	tab.WaitText("#profile-outcome", "Erased 2 lessons")
	tab.WaitText("#lesson-count", "Nothing yet")

	tab.Click("#profile-restore")
	tab.WaitText("#profile-outcome", "Brought back 2 lessons")
	tab.Open(url + "#teach")
	tab.WaitText("#lesson-count", "2 lessons")
	same(t, "the profile is as it was", bytes.Equal(must(os.ReadFile(export(t, tab, "bayeslab.profile"))), before), true)
}

func TestLearnedGoesWhenItIsNoLongerTrue(t *testing.T) {
	for name, act := range map[string]func(*drive.Tab){
		"undo": func(tab *drive.Tab) {
			tab.Click("#lessons li:first-child button")
			tab.WaitFor("li:first-child[data-undone]")
		},
		"erase":      erase,
		"switch off": func(tab *drive.Tab) { tab.Click("#profile-switch") },
	} {
		t.Run(name, func(t *testing.T) {
			tab, _ := visit(t, "digits")
			for view, teach := range map[string]func(*drive.Tab){"digits": teachEight, "mail": teachMissedScam} {
				show(tab, view)
				teach(tab)
				show(tab, "teach")
				act(tab)
				show(tab, view)
				same(t, view+" still says Learned", strings.Contains(tab.Text("#"+view), "Learned"), false)
				if show(tab, "teach"); tab.Attribute("#profile-switch", "aria-checked") == "false" {
					tab.Click("#profile-switch")
				}
			}
		})
	}
}

func TestMailLessonsCanBeToldApart(t *testing.T) {
	tab, _ := visit(t, "mail")
	teachMissedScam(tab)
	tab.Paste(sampleText("receipt.txt"), "")
	tab.Click("#teach-spam")
	tab.WaitText("#mail-thanks", "Learned")
	tab.Click("#teach-ham")
	tab.WaitText("#mail-thanks", "in place of what you taught before")

	show(tab, "teach")
	same(t, "the marks", fmt.Sprintf("%q", tab.Texts("#lessons .tag")), `["" "overruled" ""]`)
	tab.WaitFor("#lessons li:last-child .known-words:not(:empty)")
	words := tab.Texts("#lessons .known-words")
	for i, sample := range []string{"receipt.txt", "receipt.txt", "missed.txt"} {
		for word := range strings.SplitSeq(words[i], ", ") {
			if word == "" || !strings.Contains(strings.ToLower(sampleText(sample)), word) {
				t.Errorf("the row for %s reads %q", sample, words[i])
			}
		}
	}
	same(t, "two messages have the same words", words[1] == words[2], false)
}

func TestDrawingUnderTeach(t *testing.T) {
	tab, _ := visit(t, "teach")
	tab.Click("#teach-drawing")
	tab.WaitText(".from-hand .alert", "blank")

	tab.Click(`#teach-digit [value="1"]`)
	tab.DrawOn("#teach-pad", drive.Finger, sampleDrawing(seven))
	tab.WaitText("#teach-reading", "reads this as 7")
	tab.DoubleClick("#teach-drawing")
	tab.WaitText("#teach-reading", "Learned your 1")
	same(t, "the next to write", tab.Attribute("#teach-pad", "data-prompt"), "Write 2")
	same(t, "the lessons", fmt.Sprint(tab.Texts("#lessons .what")), "[A drawing of 1]")
	show(tab, "digits")
	tab.Draw(drive.Mouse, sampleDrawing(seven))
	same(t, "the same drawing under Digits", shownDigit(tab), "1")
}
