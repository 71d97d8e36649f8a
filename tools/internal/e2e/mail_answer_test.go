package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"bayeslab/tools/internal/drive"
)

func TestAForgedNoticeGetsWarningsAdviceAndItsLinks(t *testing.T) {
	tab, _ := visit(t, "mail")
	tab.Resize(375, 667, 1)
	same(t, "the opening verdict", shownVerdict(tab)+tab.Attribute("#mail-verdict", "data-careful"), "")
	tab.Paste(sampleText("forged.txt"), "")
	sameMail(t, "the forgery", tab, native("mail", samplePath("forged.txt"))[0])
	says(t, tab.Text("#mail-warnings"), "DMARC", "freemail.example", "statement-view.test")
	says(t, tab.Text("#mail-advice"), "Do not reply")
	same(t, "the link's site", tab.Text("#mail-links b"), "statement-view.test")
	same(t, "things to click in the answer", len(tab.Texts("#mail-answer a")), 0)
	same(t, "the headline is on a phone's first screen", drive.Eval[bool](tab,
		`scrollY == 0 && document.getElementById("mail-verdict").getBoundingClientRect().bottom < innerHeight`), true)

	tab.Paste(sampleText("missed.txt"), "")
	says(t, tab.Text("#mail-unchecked"), "who really sent it")
	tab.Click("#how-to")
	says(t, tab.Text("#how-to-steps"), "Show original", "View message source", "Raw Source")
}

func TestEveryLinkCanBeListed(t *testing.T) {
	tab, _ := visit(t, "mail")
	var links strings.Builder
	for i := range 60 {
		fmt.Fprintf(&links, `<a href="https://site%d.example/">Story %[1]d</a> `, i)
	}
	tab.Paste("This week's stories", links.String())
	tab.Click("#more-links")
	tab.Click("#more-links")
	sites := tab.Texts("#mail-links b")
	same(t, "the links", fmt.Sprint(len(sites), sites[len(sites)-1], len(tab.Texts("#more-links"))), "60site59.example0")
}

func TestNotSureShowsNoSum(t *testing.T) {
	tab, _ := visit(t, "mail")
	tab.Paste("您好，周五下午三点在二楼会议室开会，请带上季度报告和预算表。", "")
	tab.Click("#mail-model [value=graham]")
	says(t, tab.Text("#mail-verdict"), "Not sure", "modern")
	if shown := drive.Eval[string](tab, `document.querySelector("#mail .chart").innerText`) + tab.Text("#mail-verdict"); strings.Contains(shown, "%") {
		t.Errorf("a probability is shown: %s", shown)
	}
}

func TestStrikingIsAWhatIfThatCanBeUndone(t *testing.T) {
	tab, _ := visit(t, "mail")
	tab.Paste(sampleText("scam.txt"), "")
	before := shownClues(tab)
	tab.DoubleClick("#strike-0")
	same(t, "the first clue after a double click", shownClues(tab)[0], before[1])
	says(t, tab.Text("#mail-verdict"), "What if", "1 clue struck out", "The real answer is “Spam”")
	says(t, tab.Text("#struck button"), before[0][:10])

	tab.Click("#mail-model [value=graham]")
	same(t, "strikes under the other model", len(tab.Texts("#struck button")), 0)
	tab.Click("#mail-model [value=modern]")
	same(t, "the first clue after switching back", shownClues(tab)[0], before[1])
	tab.Click("#struck button")
	same(t, "the clues brought back", slices.Equal(shownClues(tab), before), true)
	same(t, "the focus", drive.Eval[string](tab, `document.activeElement.id`), "strike-0")

	tab.Paste("Thanks for the notes from our meeting. I will send the minutes tomorrow morning.", "")
	for len(shownClues(tab)) > 0 {
		tab.Click("#strike-0")
	}
	says(t, tab.Text("#mail-verdict"), "What if", "it is “Not sure”")
}

func TestAClueOpensToItsArithmetic(t *testing.T) {
	tab, _ := visit(t, "mail")
	tab.Paste(sampleText("scam.txt"), "")
	same(t, "the marked sentence", drive.Eval[string](tab, `document.querySelector('#mail-text [data-clue="1"]').textContent`), shownClues(tab)[0])
	tab.WaitFor("#mail-text mark .for")
	for _, model := range []string{"graham", "modern"} {
		tab.Click("#mail-model [value=" + model + "]")
		tab.Click("#clue-0")
		says(t, tab.Text(".clue-working dd:last-child"), tab.Text("#clues td:nth-child(2)"))
	}
	sum, word := tab.Text("#mail-formula"), tab.Text(".shares .for bdi")
	tab.Click(".shares .for")
	same(t, "the struck word", tab.Text("#struck button"), word)
	same(t, "the sum changed", tab.Text("#mail-formula") != sum, true)
}

func TestLookUpLabelsBothValues(t *testing.T) {
	tab, _ := visit(t, "mail")
	tab.Click("#word")
	tab.Command("selectAll")
	tab.Keys("Meeting")
	tab.WaitText("#words", "meeting")
	headings := func() string {
		return drive.Eval[string](tab, `[...document.querySelectorAll("#words thead th:not([hidden])")].map(e => e.innerText).join()`)
	}
	same(t, "modern", headings(), "Word,In spam,In other mail,p from counts,Tuned weight")
	tab.Paste(sampleText("scam.txt"), "")
	tab.Click("#mail-model [value=graham]")
	same(t, "graham", headings(), "Word,In spam,In other mail,p")
}

func TestTheAnswerInChinese(t *testing.T) {
	tab, _ := visitInChinese(t, "mail?sample=forgery")
	says(t, tab.Text("#mail-answer"), "请小心", "DMARC 验证未通过", "bill-view.test", "该怎么做")
	tab.Paste(ownText, "")
	tab.Wait(`location.hash == "#mail"`)
	tab.Drop(samplePath("zh-fraud.txt"), writeFile(t, "a.pdf", "%PDF-1.7"))
	tab.WaitText("#mail-warnings", "另一个银行账户")
	says(t, tab.Text("#mailbox"), "2 封邮件", "这是 PDF")
}
