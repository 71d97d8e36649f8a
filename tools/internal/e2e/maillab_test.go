package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"bayeslab/tools/internal/drive"
)

func visitMailLab(t *testing.T, settings string) *drive.Tab {
	tab, _ := visit(t, "lab?bench=mail"+settings)
	tab.WaitFor("[data-lab-ready] .maillab")
	return tab
}

// trialErrors waits for the trial to end, and returns its two counts of errors.
func trialErrors(tab *drive.Tab) (flagged, missed int) {
	tab.WaitFor("#trial-result[aria-busy=false] #trial-plot svg")
	must(fmt.Sscan(tab.Text("#trial-flagged small"), &flagged))
	must(fmt.Sscan(tab.Text("#trial-missed small"), &missed))
	return flagged, missed
}

// These are the first two tasks of docs/teachers.md.
func TestTheBlackboard(t *testing.T) {
	tab := visitMailLab(t, "")
	tab.WaitText("#board-answer", "96.1%")
	press(tab, "board-judged", kb.End+" lunch")
	tab.WaitText("#board-answer", "Not spam P = 20.0%")
	auditor(t, tab)("the blackboard")
	tab.Click("#board-chinese")
	press(tab, "board-ham", kb.Home)
	tab.WaitText("#board-answer", "99.5%")
	same(t, "the new message", drive.Eval[string](tab, `document.getElementById("board-judged").value`), "中奖 免费 现金 今天 朋友")
	tab.Wait(`location.hash == "#lab?bench=mail&ham=1"`)
	if slices.ContainsFunc(tab.Requests(), func(url string) bool { return strings.Contains(url, "mail-english") || strings.Contains(url, "mnist") }) {
		t.Errorf("the blackboard fetched a set: %q", tab.Requests())
	}
}

func TestATrialTradesOneErrorForTheOther(t *testing.T) {
	tab := visitMailLab(t, "&part=trial")
	flagged, missed := trialErrors(tab)
	tab.Click("#trial-keep")
	press(tab, "trial-ham", kb.Home)
	tab.Wait(`location.hash.includes("ham=1")`)
	if moreFlagged, fewerMissed := trialErrors(tab); moreFlagged <= flagged || fewerMissed >= missed {
		t.Errorf("without the doubling, %d and %d became %d and %d", flagged, missed, moreFlagged, fewerMissed)
	}
	tab.Click("#threshold-11")
	tab.Wait(`location.hash.includes("threshold=0.9999")`)
	flagged, missed = trialErrors(tab)
	says(t, drive.Eval[string](tab, `document.getElementById("threshold-11").textContent`), fmt.Sprintf("%d flagged, %d missed", flagged, missed))

	dir := downloads(t, tab)
	tab.Click("#trial-csv")
	says(t, string(must(os.ReadFile(downloaded(t, tab, dir, "mail-errors.csv")))), "A,english,2,15,", fmt.Sprintf("latest,english,1,15,false,0.4,5,0.9999,%d,", flagged))
	tab.Click("#trial-picture")
	says(t, string(must(os.ReadFile(downloaded(t, tab, dir, "mail-errors.svg")))), "<polyline", "Spam missed")

	tab.Click("#trial-missed-list summary")
	auditor(t, tab)("a trial")
	clues := tab.Texts("#trial-missed-list [open] mark")
	tab.Click("#trial-missed-list [open] button")
	tab.WaitFor("[data-view=mail] #mail-model [value=lab][aria-pressed=true]")
	tab.WaitFor("#mail-verdict[data-verdict=ham]")
	if !slices.EqualFunc(shownClues(tab), clues, func(shown, listed string) bool { return strings.HasPrefix(listed, shown+" ") }) {
		t.Errorf("the Mail view has the clues %q, and the lab %q", shownClues(tab), clues)
	}
}

func TestOwnMailGivesAModelThatTheCommandAndThePageShare(t *testing.T) {
	files := map[string]string{}
	for folder, label := range map[string]string{"spam-2": "spam", "easy-ham-1": "ham"} {
		for i, path := range realMail(folder, 40) {
			files[fmt.Sprintf("mine/%s/%d.eml", label, i)] = string(must(os.ReadFile(path)))
		}
	}
	mine, scam := filepath.Join(writeTree(t, files), "mine"), samplePath("scam.txt")
	tab := visitMailLab(t, "&part=trial&clues=5")
	tab.Drop(mine)
	tab.WaitText("#trial-origin", "stays on this device")
	trialErrors(tab)
	dir := downloads(t, tab)
	tab.Click("#trial-download")
	want := native("mail", "-model", downloaded(t, tab, dir, "mail-model.blob"), scam)[0]
	tab.Click("#trial-use")
	tab.WaitFor("[data-view=mail] #mail-model [value=lab][aria-pressed=true]")
	tab.Paste(sampleText("scam.txt"), "")
	sameMail(t, "the lab's model", tab, want)
	same(t, "its clues", len(shownClues(tab)), 5)

	trained := filepath.Join(dir, "trained.blob")
	must(command(projectRoot, toolsProgram, "train", "mail", "-clues", "3", "-o", trained, mine))
	tab.Do("history.back()")
	tab.WaitFor("[data-view=lab]")
	tab.Choose("#maillab-model", trained)
	tab.Wait(`document.querySelectorAll("[data-view=mail] #clues .clue").length == 3`)
	sameMail(t, "the command's model", tab, native("mail", "-model", trained, scam)[0])
}
