package e2e

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"errors"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/htmlindex"

	"bayeslab/models/email/mailbox"
	"bayeslab/models/folder/disk"
	"bayeslab/models/weblink"
	"bayeslab/tools/internal/drive"
)

// sameReading drops each file on the page, and compares its first message with the command's.
func sameReading(t *testing.T, paths []string) {
	t.Helper()
	tab, _ := visit(t, "mail")
	verdicts := native("mail", paths...)
	for _, path := range paths {
		var items []mailbox.Item
		for item := range mailbox.New(disk.Files(path)).All() {
			items = append(items, item)
		}
		want, text := verdicts[0], strings.Join(strings.Fields(must(items[0].Read()).Text), "")
		verdicts = verdicts[len(items):]

		tab.Paste("Nothing has been dropped yet.", "")
		tab.WaitText("#mail-text", "dropped yet")
		tab.Drop(path)
		tab.Wait(`!document.getElementById("mail-text")?.textContent.includes("dropped yet") && !!document.getElementById("mail-verdict").dataset.verdict`)
		same(t, filepath.Base(path), shownVerdict(tab), want.Verdict)
		shown := drive.Eval[string](tab, `document.getElementById("mail-text")?.textContent ?? ""`)
		// A long message is shown in passages.
		if !strings.Contains(shown, "[…]") && !strings.Contains(strings.Join(strings.Fields(shown), ""), text) {
			t.Errorf("%s: the page shows %.300q, and the command reads %.300q", filepath.Base(path), shown, text)
		}
	}
}

func TestThePageReadsFilesAsTheCommandDoes(t *testing.T) {
	_, scam, _ := strings.Cut(sampleText("scam.txt"), "\n\n")
	_, chinese, _ := strings.Cut(sampleText("chinese.txt"), "\n\n")
	in := func(charset, text string) string { return must(must(htmlindex.Get(charset)).NewEncoder().String(text)) }
	labelled := func(charset, body string) string {
		return "Content-Type: text/plain; charset=" + charset + "\nContent-Transfer-Encoding: base64\n\n" + base64.StdEncoding.EncodeToString([]byte(body))
	}
	var zipped bytes.Buffer
	zipper := gzip.NewWriter(&zipped)
	_, err := zipper.Write([]byte("From \r\nX-Mozilla-Status: 0009\r\n\r\nDeleted.\r\n\r\nFrom \r\nX-Mozilla-Status: 0001\r\n\r\n" + scam))
	must(0, errors.Join(err, zipper.Close()))

	var paths []string
	for name, content := range map[string]string{
		"dropped charset.eml": labelled("iso-2022-kr", scam+" \x0e\x3e\x48\x0f"),
		"shifting.eml":        labelled("iso-2022-jp", in("iso-2022-jp", "こんにちは、明日の会議は三時です。")),
		"code page.eml":       labelled("cp936", in("gb18030", chinese+"€😀")),
		"broken bytes.eml":    labelled("gb2312", in("gb18030", chinese)+"\x81 \xff"),
		"Hong Kong.eml":       labelled("big5", in("big5", "明天下午三點開會，請準時到達。")),
		"Latin.eml":           labelled("iso-8859-1", "It\x92s at the caf\xe9 \x81 on Friday at noon."),
		"wide.eml":            labelled("utf-16", in("utf-16be", "\ufeff"+scam)),
		"wide, no mark.eml":   labelled("utf-16be", in("utf-16be", scam)),
		"Notepad.txt":         in("windows-1252", "It’s at the café on Friday, and bring the ladder."),
		"prose.txt":           "<style> tags are stripped, so please inline them before Friday.",
		"invitation.eml":      "Content-Type: text/calendar\n\nBEGIN:VEVENT\nDESCRIPTION:You have won a prize\\, so claim it now.\nEND:VEVENT",
		"Inbox.gz":            zipped.String(),
	} {
		paths = append(paths, writeFile(t, name, content))
	}
	sameReading(t, paths)
}

func TestHostsAreReadAsTheBrowserReadsThem(t *testing.T) {
	var hrefs []string
	for _, start := range []string{"http:", "HTTPS:/", `https:\\`, " ht\ttp:////", "http://a.example:pw@", "http://a@b.example@"} {
		for _, host := range []string{
			"Thief.example", "%74hief%2eexample", "ｔｈｉｅｆ。exam\u00adple", "a.example&b=c.thief.example", "аррӏе.example", "xn--e1afmkfd.example",
			"3221225985", "0xC0.0.513", "0300.0.02.1", "192.0x.513", "[2001:db8::1]",
		} {
			for _, end := range []string{"", ":81/a", `\@b.example`, "?@b.example", "#@b.example/"} {
				hrefs = append(hrefs, start+host+end)
			}
		}
	}
	for i, want := range drive.Eval[[]string](newTab(t), `%s.map(href => new URL(href).hostname)`, hrefs) {
		same(t, hrefs[i], weblink.Unicode(weblink.Host(hrefs[i])), weblink.Unicode(want))
	}
}
