package cli

import (
	"bufio"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"unicode"
)

func TestDigit(t *testing.T) {
	d := newDesk(t, map[string]string{"seven.jsonl": seven, "more.jsonl": one + `{"strokes":[]}` + "\n", "notes.txt": "\x00"})
	d.run(exitOK, "digit seven.jsonl").says("seven.jsonl: 7 (", "7 against", "in all")

	got := d.run(exitFailed, "digit seven.jsonl notes.txt more.jsonl -json")
	got.says(`{"file":"seven.jsonl","digit":7,"sure":true,"p":[`, `{"file":"notes.txt","error":"`, `"digit":1,`, `"digit":null,"sure":false`)
	if p := lines[digitAnswer](got)[0].P; p[7] < 0.9 || p[7] > 1 {
		t.Errorf("p = %v", p)
	}
}

func TestMail(t *testing.T) {
	d := newDesk(t, map[string]string{
		"scam.txt":   scam,
		"-lunch.txt": lunch,
		"b.msg":      "\xd0\xcf\x11\xe0",
		"sealed.eml": "Content-Type: multipart/encrypted\n\n",
		"link.html":  `<a href="https://thief.example">www.bank.com</a>`,
	})
	d.run(exitOK, "mail scam.txt").says("scam.txt: spam (", "[Claim your prize money now]", "so far")
	d.run(exitOK, "mail -model graham -- -lunch.txt").says("-lunch.txt: ham (", "does not prove who sent")
	d.run(exitOK, "mail link.html").says("reads “www.bank.com” but leads to thief.example")

	cmd := d.command("mail -json scam.txt b.msg - sealed.eml missing")
	cmd.Stdin = strings.NewReader(lunch)
	got := d.finish(cmd, exitFailed)
	got.says(`{"file":"scam.txt","verdict":"spam","p":`, `"clues":[{"token":"`, `{"file":"b.msg","error":"this is an Outlook .msg`,
		`{"file":"-","verdict":"ham"`, `"verdict":"unsure"`, `"clues":[],"note":"The message is encrypted`, `{"file":"missing","error":"`)
	if clues := lines[mailAnswer](got)[0].Clues; len(clues) < 3 || len(clues) > 15 {
		t.Errorf("got %d clues", len(clues))
	}
}

func TestAMailboxIsAnsweredInOrder(t *testing.T) {
	const messages = 1280 // many runs of work
	var box strings.Builder
	for i := range messages {
		fmt.Fprintf(&box, "%sSubject: %d\n\n%s\n\n", envelope, i+1, strings.Repeat("Some are long. ", i%7*i%300))
	}
	d := newDesk(t, map[string]string{"box": box.String()})
	cmd := d.command("mail -json box")
	cmd.Env = append(cmd.Env, "GOMAXPROCS=8")
	answers := lines[mailAnswer](d.finish(cmd, exitOK))
	if len(answers) != messages {
		t.Fatalf("got %d answers", len(answers))
	}
	for i, answer := range answers {
		if answer.Message != i+1 || answer.Subject != fmt.Sprint(i+1) {
			t.Fatalf("answer %d is %+v", i+1, answer)
		}
	}
}

func TestControlCharactersDoNotReachTheTerminal(t *testing.T) {
	const controls = "\x1b[31m\a\x7f\u009b\u202e\u2066\U000e0041"
	const name = "spam/" + controls + ".eml"
	d := newDesk(t, map[string]string{
		name:          "Subject: a" + controls + "b\nContent-Type: text/html\n\n<p>fr" + controls + "ee <a href=//thief.example>bank.com " + controls + "</a>" + lunch,
		name + ".msg": "\xd0\xcf\x11\xe0",
	})
	for _, line := range []string{"mail -why", "mail -json", "eval mail", "eval mail -json", "digit", "digit -json", "teach -profile p -spam"} {
		got := d.run(exitFailed, line, "spam", "missing\x9b")
		got.says(`\u001b[31m\u0007\u007f\u009b\u202e\u2066\udb40\udc41.eml`)
		if strings.Contains(got.text, "missing\x9b") || strings.ContainsFunc(got.text, func(r rune) bool { return r != '\n' && !unicode.IsPrint(r) }) {
			t.Errorf("tools %s printed %q", line, got.text)
		}
	}
	if got := lines[mailAnswer](d.run(exitOK, "mail -json", name))[0].File; got != name {
		t.Errorf("the JSON decodes to the name %q", got)
	}
}

func TestServe(t *testing.T) {
	d := newDesk(t, map[string]string{"dist/index.html": "<p>Hello"})
	cmd := d.command("serve -addr 127.0.0.1:0")
	log, err := cmd.StdoutPipe()
	d.check(err)
	d.check(cmd.Start())
	defer kill(cmd)

	var url string
	_, err = fmt.Fscanf(bufio.NewReader(log), "Serving dist at %s", &url)
	d.check(err)
	response, err := http.Get(url)
	d.check(err)
	page, err := io.ReadAll(response.Body)
	if err != nil || response.Body.Close() != nil || string(page) != "<p>Hello" {
		t.Errorf("got %q, %v", page, err)
	}
}
