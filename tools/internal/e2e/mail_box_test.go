package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"

	"bayeslab/tools/internal/drive"
)

const ownText = "See you on Sunday, and bring the ladder if you can find it."

func TestSamplesNeverCostTheVisitorsText(t *testing.T) {
	tab, _ := visit(t, "mail")
	tab.Paste(ownText, "")
	for i, name := range []string{"scam", "receipt", "newsletter", "chinese", "missed", "forged"} {
		tab.Click(fmt.Sprintf("#mail-samples button:nth-of-type(%d)", i+1))
		sameMail(t, name, tab, native("mail", samplePath(name+".txt"))[0])
	}
	tab.Click("#mail-input")
	tab.Keys("x")
	tab.DoubleClick("#mail-restore")
	same(t, "the box", boxText(tab), ownText)
	same(t, "the message", tab.Text("#mail-text"), ownText)

	tab.DoubleClick("#mail-clear")
	same(t, "after Clear", boxText(tab)+shownVerdict(tab), "")
	tab.Click("#mail-restore")
	same(t, "the box after Clear is undone", boxText(tab), ownText)
}

func TestASecondPasteReplacesTheFirst(t *testing.T) {
	tab, _ := visit(t, "mail")
	pasteAtEnd := func(text string) {
		held := boxText(tab)
		tab.Paste(text, "") // fills the clipboard
		tab.Do(`{ const box = document.getElementById("mail-input"); box.value = %s; box.dispatchEvent(new Event("input")) }`, held)
		tab.Command("moveToEndOfDocument", "paste")
	}
	tab.Paste(ownText, "")
	pasteAtEnd(" Thanks")
	same(t, "a word joins the text", boxText(tab), ownText+" Thanks")
	pasteAtEnd(sampleText("scam.txt"))
	same(t, "a message replaces it", boxText(tab), sampleText("scam.txt"))
	same(t, "the verdict", shownVerdict(tab), "spam")
	tab.Click("#mail-restore")
	same(t, "the text that it replaced", boxText(tab), ownText+" Thanks")
}

func TestARichPasteKeepsItsLinksWhileItIsEdited(t *testing.T) {
	tab, _ := visit(t, "mail")
	tab.Paste("Please confirm your p\u0430yment at www.mybank.com",
		"<p>Please confirm your p\u0430yment at <a href='https://login.elsewhere.net/x'>www.mybank.com</a></p>")
	says(t, tab.Text("#mail-warnings"), "login.elsewhere.net", "p\u0430yment")
	tab.Command("deleteBackward")
	tab.Keys("x")
	says(t, tab.Text("#mail-warnings"), "login.elsewhere.net")
	tab.Command("selectAll")
	tab.Keys("Hello there")
	same(t, "warnings on other text", tab.Text("#mail-warnings"), "")
}

func TestThePasteButton(t *testing.T) {
	tab, url := visit(t, "mail")
	allowClipboard(tab, url, "denied")
	tab.Click("#mail-paste")
	tab.WaitText("#mail-notice", "Paste into the box")

	tab.Paste("Sign in at www.mybank.com", "Sign in at <a href='https://elsewhere.net/'>www.mybank.com</a><img src='spy.png'>")
	tab.Click("#mail-clear")
	allowClipboard(tab, url, "granted")
	tab.Click("#mail-paste")
	tab.WaitText("#mail-warnings", "elsewhere.net")
	same(t, "the box", boxText(tab), "Sign in at www.mybank.com")
}

func allowClipboard(tab *drive.Tab, url string, setting browser.PermissionSetting) {
	drive.CallBrowser(tab, browser.SetPermission, browser.SetPermissionParams{
		Permission: &browser.PermissionDescriptor{Name: "clipboard-read"}, Setting: setting, Origin: strings.TrimSuffix(url, subPath+"/"),
	})
}
