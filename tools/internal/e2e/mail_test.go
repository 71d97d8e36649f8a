package e2e

import (
	"fmt"
	"math"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"golang.org/x/text/encoding/htmlindex"

	"bayeslab/models/email"
	"bayeslab/models/spam"
	"bayeslab/tools/internal/drive"
	"bayeslab/tools/internal/fetch"
)

func shownVerdict(tab *drive.Tab) string { return tab.Attribute("#mail-verdict", "data-verdict") }

func shownClues(tab *drive.Tab) []string {
	return drive.Eval[[]string](tab, `[...document.querySelectorAll("#clues .clue bdi")].map(e => e.textContent)`)
}

func boxText(tab *drive.Tab) string {
	return drive.Eval[string](tab, `document.getElementById("mail-input").value`)
}

// sameMail compares the page's verdict and its clues with the native command's.
func sameMail(t *testing.T, what string, tab *drive.Tab, want answer) {
	t.Helper()
	same(t, what, shownVerdict(tab), want.Verdict)
	same(t, what+": careful", tab.Attribute("#mail-verdict", "data-careful"), strconv.FormatBool(want.Careful))
	same(t, what+": warnings", len(tab.Texts("#mail-warnings li")), len(want.Warnings))
	tokens, ps := shownClues(tab), tab.Texts("#clues tbody td:nth-child(2)")
	if len(tokens) != len(want.Clues) {
		t.Fatalf("%s: the page shows %q, and the command says %v", what, tokens, want.Clues)
	}
	for i, clue := range want.Clues {
		if !strings.HasPrefix(clue.Token, strings.TrimSuffix(tokens[i], "…")) || math.Abs(must(strconv.ParseFloat(strings.TrimPrefix(ps[i], ">"), 64))-clue.P) > 0.001 {
			t.Fatalf("%s: the page shows %q at %s, and the command says %v", what, tokens[i], ps[i], clue)
		}
	}
}

// realMail returns the first n files of one of SpamAssassin's folders.
func realMail(folder string, n int) []string {
	return must(filepath.Glob(filepath.Join(must(fetch.SpamAssassin()), folder, "*.txt")))[:n]
}

func TestPastedMailGivesTheNativeAnswer(t *testing.T) {
	tab, _ := visit(t, "mail")
	for _, path := range append(realMail("spam-2", 3), realMail("hard-ham-1", 3)...) {
		text := strings.ToValidUTF8(string(must(os.ReadFile(path))), "?")
		tab.Paste(text, "")
		for _, model := range spam.Names {
			tab.Click(fmt.Sprintf("#mail-model [value=%s]", model))
			sameMail(t, filepath.Base(path)+", "+model, tab, native("mail", "-model", model, writeFile(t, "pasted.txt", text))[0])
		}
	}
	tab.Click("#mail-input")
	tab.Command("selectAll", "deleteBackward")
	same(t, "an empty box", shownVerdict(tab), "")
}

// The check that visit makes at the end of every test catches any request.
func TestMarkupStaysText(t *testing.T) {
	tab, url := visit(t, "mail")
	attack := fmt.Sprintf(`<img src="%[1]sspy.png" onerror="window.ran=1"><script>window.ran=1</script></p></mark>`+
		`<link rel=stylesheet href="%[1]sspy.css"><iframe src="%[1]sspy.html"></iframe>" title=" &lt; <b>winner</b>`, url)
	source := "Subject: " + attack + "\nFrom: " + attack + "\nMIME-Version: 1.0\nContent-Type: text/plain\n\nHello " + attack
	clean := func(where string) {
		same(t, where+": elements from the message", drive.Eval[int](tab,
			`document.querySelectorAll("#mail :is(img, script, link, iframe, a), #mail-text b").length + (window.ran ?? 0)`), 0)
	}
	tab.Paste(source, "")
	tab.WaitText("#mail-text .body", attack)
	clean("pasted")
	tab.Paste("Hello winner", "Hello "+attack)
	clean("pasted as rich text")
	tab.Drop(writeFile(t, "<img src=x>.eml", source), writeFile(t, "page.html", "<html>"+attack))
	tab.WaitText("#mailbox", "<img src=")
	tab.Click(".letters button:nth-child(2)")
	tab.WaitText("#mail-origin", "page.html")
	clean("dropped")
}

func TestLongChineseIsWhole(t *testing.T) {
	tab, _ := visit(t, "mail")
	_, body, _ := strings.Cut(sampleText("chinese.txt"), "\n\n")
	short := strings.Repeat(body, 15_000/len(body))
	tab.Paste(short, "")
	same(t, "a text that fills several of Vugu's buffers is whole", strings.TrimSpace(tab.Text("#mail-text")) == strings.TrimSpace(short), true)

	long := strings.Repeat(body, 1_000_000/len(body)+1)
	tab.Paste(long, "")
	sameMail(t, "1 MB", tab, native("mail", writeFile(t, "long.txt", long))[0])
	for passage := range strings.SplitSeq(drive.Eval[string](tab, `document.getElementById("mail-text").textContent`), "[…]") {
		if !strings.Contains(long, passage) {
			t.Errorf("the page shows %q, which is not in the message", passage)
		}
	}
}

func TestDeclaredCharsets(t *testing.T) {
	tab, _ := visit(t, "mail")
	for charset, text := range map[string]string{
		"GB2312": "您好，明天下午三点开会。", "Big5": "您好，明天下午三點開會。", "ks_c_5601-1987": "안녕하세요", "utf8": "Grüße", "koi8-r": "Привет",
	} {
		encoded := must(must(htmlindex.Get(charset)).NewEncoder().String(text))
		path := writeFile(t, charset+".eml", "From: a@example.com\r\nMIME-Version: 1.0\r\nContent-Type: text/plain; charset="+charset+"\r\n\r\n"+encoded)
		tab.Choose("#mail-file", path)
		tab.WaitText("#mail-text", text)
		sameMail(t, charset, tab, native("mail", path)[0])
	}
	tab.Drop(writeFile(t, "odd.eml", "From: a@example.com\nMIME-Version: 1.0\nContent-Type: text/plain; charset=no-such-label\n\nCaf\xe9 at noon"))
	tab.WaitText("#mail-text", "at noon")
}

// mbox joins files of raw mail.
func mbox(paths []string) string {
	var box strings.Builder
	for _, path := range paths {
		raw := string(must(os.ReadFile(path)))
		if !strings.HasPrefix(raw, "From ") {
			box.WriteString("From someone@example.com Thu Aug 22 12:36:23 2002\n")
		}
		box.WriteString(strings.ReplaceAll(raw, "\nFrom ", "\n>From ") + "\n")
	}
	return box.String()
}

func TestRefusedMailNamesTheCause(t *testing.T) {
	tab, _ := visit(t, "mail")
	nested := "From: a@example.com\nMIME-Version: 1.0\n" + strings.Repeat("Content-Type: message/rfc822\n\n", email.MaxDepth+2) + "\nhello"
	for cause, path := range map[string]string{
		"Outlook":     writeFile(t, "note.msg", "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"+strings.Repeat("\x00", 600)),
		"larger than": writeFile(t, "huge.eml", strings.Repeat("many words\n", email.MaxSize/10)),
		"deep":        writeFile(t, "nested.eml", nested),
	} {
		tab.Drop(path)
		tab.WaitText("#mail-problem", cause)
		same(t, cause+": the verdict", shownVerdict(tab), "")
	}
	tab.Paste(sampleText("scam.txt"), "")
	same(t, "afterwards", shownVerdict(tab)+tab.Text("#mail-problem"), "spam")
}

func TestTextTypedWhileLoadingIsKept(t *testing.T) {
	files, release := builtSite(), make(chan struct{})
	_, url := host(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, ".wasm") {
			select {
			case <-release:
			case <-r.Context().Done():
			}
		}
		files.ServeHTTP(w, r)
	}))
	tab := drive.Launch(t)
	drive.Call(tab, page.Navigate, page.NavigateParams{URL: url + "#mail"})
	tab.Wait(`document.getElementById("mail-input")?.offsetWidth && document.readyState != "loading"`)
	same(t, "the pre-rendered verdict", shownVerdict(tab), "")
	tab.Click("#mail-input")
	tab.Keys("Thanks for the notes")
	close(release)
	tab.WaitFor("html[data-ready]")
	same(t, "the message at the start", tab.Text("#mail-text"), "Thanks for the notes")
	tab.Keys(" from our meeting")
	same(t, "the message after more typing", tab.Text("#mail-text"), "Thanks for the notes from our meeting")
}
