package email_test

import (
	"encoding/base64"
	"errors"
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"golang.org/x/text/encoding/htmlindex"

	"bayeslab/models/email"
)

func read(t testing.TB, data string) *email.Message {
	t.Helper()
	msg, err := email.Read([]byte(data))
	if err != nil {
		t.Fatalf("%.60q: %v", data, err)
	}
	return msg
}

var ignoreURL = cmpopts.IgnoreFields(email.Link{}, "URL")

func expect(t *testing.T, name string, got *email.Message, want email.Message) {
	t.Helper()
	facts := cmpopts.IgnoreFields(email.Message{}, "Sender", "ReplyTo", "Attachments", "Header") // see origin_test.go
	if diff := cmp.Diff(&want, got, cmpopts.EquateEmpty(), facts, ignoreURL); diff != "" {
		t.Errorf("%s (-want +got):\n%s", name, diff)
	}
}

func in(charset, text string) string {
	encoding, err := htmlindex.Get(charset)
	if err == nil {
		text, err = encoding.NewEncoder().String(text)
	}
	if err != nil {
		panic(err)
	}
	return text
}

func b64(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) }

// multipart returns a multipart entity. Its boundary grows with its parts, so it can be nested.
func multipart(subtype string, parts ...string) string {
	boundary := fmt.Sprint("b", len(strings.Join(parts, "")))
	line := "\n--" + boundary
	return "Content-Type: multipart/" + subtype + "; boundary=" + boundary + "\n\npreamble" +
		line + "\n" + strings.Join(parts, line+"\n") + line + "--\nepilogue"
}

const (
	plainPart      = "Content-Type: text/plain\n\n"
	htmlPart       = "Content-Type: text/html\n\n"
	picturePart    = "Content-Type: image/png\nContent-Transfer-Encoding: base64\n\niVBORw0KGgo="
	base64Part     = "Content-Transfer-Encoding: base64\n\n"
	quotedPart     = "Content-Transfer-Encoding: Quoted-Printable\n\n"
	sealedPart     = "Content-Type: application/pkcs7-mime; name=smime.p7m\n" + base64Part
	invitationPart = "Content-Type: text/calendar\n\nBEGIN:VEVENT\nSUMMARY;LANGUAGE=en:Lunch\nLOCATION;ALTREP=\"cid:1\":Café\\, upstairs\n" +
		"DESCRIPTION:Bring\\nthe no\n tes\nBEGIN:VALARM\nDESCRIPTION:REMINDER\nEND:VALARM\nEND:VEVENT"
	chinese = "您好，我们的会议在下午三点。"
)

// signedData wraps content as S/MIME does, with a certificate after it.
func signedData(content string) string {
	const oid = "\x06\x09\x2a\x86\x48\x86\xf7\x0d\x01\x07"
	return "\x30\x80" + oid + "\x02\xa0\x80\x30\x80\x02\x01\x01\x31\x00\x30\x80" + oid + "\x01" + content + "\xa0\x80\x30\x80\x04\x01!"
}

func charsetPart(label string) string { return "Content-Type: text/plain; charset=" + label + "\n\n" }

var sources = []struct{ name, source, want string }{
	{"base64", base64Part + b64("Grüße"), "Grüße"},
	{"base64 with strangers", base64Part + "!" + b64("A sentence that is long enough to fill a line"), "A sentence that is long enough to fill a line"},
	{"not really base64", base64Part + "Hello there, my friend", "Hello there, my friend"},
	{"quoted-printable", quotedPart + "caf=C3=A9 au l=\nait", "café au lait"},
	{"a broken quoted line", quotedPart + "one\x0cx\ntwo", "one\ntwo"},
	{"a long quoted line", quotedPart + strings.Repeat("ab=20", 2000) + "c", strings.Repeat("ab ", 2000) + "c"},
	{"base64 with a comment", "Content-Transfer-Encoding: BASE64 (encoded)\n\n" + b64("Hello"), "Hello"},
	{"base64 padded line by line", base64Part + b64("Hello") + "\n" + b64(" you!"), "Hello you!"},
	{"UTF-16 with its mark", "Content-Type: text/plain; charset=utf-16\n" + base64Part + b64(in("utf-16be", "\ufeffGrüße")), "Grüße"},
	{"UTF-16 without", "Content-Type: text/plain; charset=UTF-16LE\n" + base64Part + b64(in("utf-16le", "不行")), "不行"},
	{"a Windows code page", charsetPart("CP936") + in("gbk", chinese), chinese},
	{"a charset that browsers dropped", charsetPart("iso-2022-kr") + "Hello", "Hello"},
	{"a commented charset", charsetPart("koi8-r (Russian)") + in("koi8-r", "Привет"), "Привет"},
	{"an invitation", invitationPart, "Lunch\n\nCafé, upstairs\n\nBring\nthe notes"},
	{"text over an invitation", multipart("alternative", plainPart+"plain", invitationPart), "plain"},
	{"signed", sealedPart + b64(signedData("\xa0\x08\x04\x06\nHello")), "Hello"},
	{"signed, in pieces", sealedPart + b64(signedData("\xa0\x80\x24\x80\x04\x04\nHel\x04\x81\x02lo\x00\x00\x00\x00")), "Hello"},
	{"a sealed attachment", multipart("mixed", "\nHello", sealedPart+"AAAA"), "Hello"},
	{"a boundary that starts another", "Content-Type: multipart/mixed; boundary=a\n\n--a\nContent-Type: multipart/mixed; boundary=a1\n\n--a1\n\none --a\n--a1--\n--a--", "one --a"},
	{"an unknown encoding", "Content-Transfer-Encoding: 8-bits\n\nHello", "Hello"},
	{"utf8", charsetPart("utf8") + "Grüße", "Grüße"},
	{"latin-1 with Windows quotes", charsetPart("ISO-8859-1") + "\x93caf\xe9\x94", "“café”"},
	{"GB2312 with GBK in it", charsetPart(`"GB2312"`) + in("gbk", "朱镕基"), "朱镕基"},
	{"Big5", charsetPart("big5") + in("big5", "會議"), "會議"},
	{"Korean", charsetPart("ks_c_5601-1987") + in("euc-kr", "안녕"), "안녕"},
	{"ISO-2022-JP", charsetPart("iso-2022-jp") + in("iso-2022-jp", "こんにちは"), "こんにちは"},
	{"pasted source keeps its label", charsetPart("gb2312") + chinese, chinese},
	{"a stray byte", charsetPart("utf-8") + "Meet at the caf\xe9", "Meet at the caf\ufffd"},
	{"an unknown charset", charsetPart("default") + "Hello", "Hello"},
	{"flowed inside a word", "Content-Type: text/plain; format=flowed; delsp=yes\n\nwater \nproof", "waterproof"},
	{"a malformed type", "Content-Type: Text/HTML charset=utf-8\n\nHi <b>you</b>", "Hi you"},
	{"a stray header line", "Message-ID: <1>\nstray words\nTo: a@example.com\n\nHello", "Hello"},
	{"no blank line", "Message-ID: <1>\nHello there\nagain", "Hello there\nagain"},
	{"HTML over plain", multipart("alternative", plainPart+"innocent", htmlPart+"guilty"), "guilty"},
	{"HTML over a later plain", multipart("alternative", htmlPart+"guilty", plainPart+"innocent"), "guilty"},
	{"plain over empty HTML", multipart("alternative", plainPart+"plain", htmlPart+"<html></html>"), "plain"},
	{"related", multipart("alternative", plainPart+"plain", multipart("related", htmlPart+"rich", picturePart)), "rich"},
	{"an attachment", multipart("mixed", "\none", "Content-Disposition: attachment\n\nunread", plainPart+"two"), "one\n\ntwo"},
	{"a part without header", multipart("mixed", "one, with no header", plainPart+"two"), "one, with no header\n\ntwo"},
	{"a part's endless header", multipart("mixed", strings.Repeat("A: b\n", 20_000)+"\none", plainPart+"two"), "one\n\ntwo"},
	{"a mislabelled part", multipart("mixed", "Content-Type: multipart/mixed\n\none", plainPart+"two"), "one\n\ntwo"},
	{"no last boundary", "Content-Type: multipart/mixed; boundary=a=b\n\n--a=b\n\none\n--a=b\n\ntwo", "one\n\ntwo"},
	{"forwarded", multipart("mixed", "\nLook", "Content-Type: message/rfc822\n\nSubject: Prize\n"+base64Part+b64("You won")), "Look\n\nPrize\n\nYou won"},
	{"an attached .eml", multipart("mixed", "Content-Type: application/octet-stream; name=a.EML\n"+base64Part+b64("To: a\n\nYou won")), "You won"},
}

func TestSource(t *testing.T) {
	for _, test := range sources {
		for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
			source := strings.ReplaceAll("Subject: Hi\n"+test.source, "\n", lineEnd)
			expect(t, fmt.Sprintf("%s, with %q", test.name, lineEnd), read(t, source), email.Message{Subject: "Hi", Text: test.want})
		}
	}
}

func TestSubject(t *testing.T) {
	gb := in("gbk", "会议通知")
	for field, want := range map[string]string{
		"=?utf-8?Q?Caf=C3=A9_au?=\n =?UTF-8?B?IGxhaXQ=?=":                "Café au lait",
		"=?gb2312?B?" + b64(gb[:4]) + "?= =?GBK?B?" + b64(gb[4:]) + "?=": "会议通知",
		"one\n\ttwo":                            "one two",
		"=?unheard-of?Q?one?= =?utf-8?Q?_two?=": "one two",
		gb:                                      "会议通知",
	} {
		if got := read(t, "Subject: "+field+"\n"+charsetPart("gbk")+"Hi").Subject; got != want {
			t.Errorf("%q: got %q, want %q", field, got, want)
		}
	}
}

func TestSavedText(t *testing.T) {
	const western = "Subject: Café\n\nThat’s a naïve idea.\nBye"
	for name, data := range map[string]string{
		"emlx":        fmt.Sprintf("%-10d\n%s<?xml version=\"1.0\"?><plist/>", len(western), western),
		"BOM":         "\ufeff" + western,
		"UTF-16LE":    in("utf-16le", "\ufeff"+western),
		"UTF-16BE":    in("utf-16be", "\ufeff"+western),
		"blank lines": "\r\n\r\n" + strings.ReplaceAll(western, "\n", "\r\n") + "\r\n\r\n",
	} {
		expect(t, name, read(t, data), email.Message{Subject: "Café", Text: "That’s a naïve idea.\nBye"})
	}
	unlabelled := in("windows-1252", western[len("Subject: Café\n\n"):]+", and a good day to you")
	expect(t, "not UTF-8", read(t, unlabelled), *read(t, plainPart+unlabelled))
	expect(t, "a page's own charset", read(t, in("koi8-r", `<meta charset="koi8-r"><p>Привет`)), email.Message{Text: "Привет"})
}

func TestCopiedHeader(t *testing.T) {
	const ann = "Ann <ann@example.com>"
	for client, above := range map[string]string{
		"Outlook":         "From: " + ann + "\nSent: Monday, 4 May 2026 9:00\nTo: Bo\nCc:\nSubject: Lunch\nImportance: High\n \n",
		"Outlook, tight":  "From:\t" + ann + "\nSubject:\tLunch\n",
		"Apple Mail":      "Begin forwarded message:\n\nFrom: " + ann + "\nSubject: Lunch\nDate: 4 May 2026\nTo: Bo\nReply-To: Ann\n\n",
		"Gmail forward":   "---------- Forwarded message ---------\nFrom: " + ann + "\nDate: Mon\nSubject: Lunch\nTo: <bo@example.com>\n\n\n",
		"Gmail details":   "from:\t" + ann + "\nto:\tBo\ndate:\tMay 4\nsubject:\tLunch\nmailed-by:\texample.com\nsecurity:\t TLS\n\n",
		"Gmail view":      "Lunch\nInbox\n\n" + ann + " Unsubscribe\n9:00 AM (2 hours ago)\nto me\n\n",
		"Foxmail":         "发件人： " + ann + "\n发送时间： 2026-05-04\n收件人： Bo\n主题： Lunch\n",
		"QQ Mail":         "Lunch\n发件人：" + ann + "\n时   间：2026年5月4日\n收件人：\nBo\n\n",
		"Taiwanese":       "寄件者: " + ann + "\n寄件日期: 2026年5月4日\n收件者: Bo\n主旨: Lunch\n\n",
		"double-spaced":   "From: " + ann + "\n\nTo: Bo\n\nSubject: Lunch\n\n",
		"values below":    "From:\n" + ann + "\nSubject:\nLunch\n\n",
		"a bare raw mail": "Date: Mon\nX-Priority: 3\nFrom: " + ann + "\nSubject: =?utf-8?Q?Lunch?=\n\n",
	} {
		expect(t, client, read(t, above+"Noon?\nDate: Friday"), email.Message{From: ann, Subject: "Lunch", Text: "Noon?\nDate: Friday"})
	}
	expect(t, "an indented body", read(t, "主题：通知\n  "+chinese), email.Message{Subject: "通知", Text: chinese})
}

func TestProseIsNotAHeader(t *testing.T) {
	for _, text := range []string{
		"Dear friend: I write with news.\n\nIt is good.",
		"Warning: your box is full\nAction: click\n\nNow.",
		"From: the desk of the manager\n\nGreetings.",
		"From Monday at 9:00 we open.\nNote: bring a pen\n\nFrom then on, daily.",
		"Date: Friday\nPlace: the park\n\nCome along.",
		"List-price: $20\nSale: $10\nNote: thank you",
		"X-Large: sold out\nMedium: two left",
		"References: on request\nSalary: open\n\nApply now.",
		"Content-Type: essay\nLength: 500 words",
		"<style> tags are stripped, so inline the CSS.",
		"<title> comes first",
		"<b> makes text bold",
		"<!-- starts a comment",
		"The last tag is\n</html>",
		"Received: 12 boxes\n\nThank you.",
		"<ann@example.com> wrote <b>this</b>",
		"See below.\n\nFrom: Ann <ann@example.com>\nSubject: Lunch\n\nNoon?",
	} {
		expect(t, text, read(t, text), email.Message{Text: text})
	}
}

func TestNothingToJudgeNamesTheCause(t *testing.T) {
	for source, cause := range map[string]string{
		" \n": "no text",
		multipart("encrypted", plainPart+"Version: 1"):                                 "encrypted",
		"Content-Type: application/x-pkcs7-mime\n\nMIAGCSqG":                           "encrypted",
		"-----BEGIN PGP MESSAGE-----\n\nhQEMA":                                         "encrypted",
		multipart("mixed", plainPart, picturePart):                                     "only a picture",
		multipart("alternative", plainPart+"innocent", htmlPart+"<img src=offer.png>"): "only a picture",
		"Content-Type: application/pdf\n\n%PDF-":                                       "only an attachment",
		in("gbk", chinese):                                                             "save it as UTF-8",
		charsetPart("unheard-of") + in("gbk", chinese):                                 "could not be decoded",
	} {
		if note := read(t, source).Note; !strings.Contains(note, cause) {
			t.Errorf("%q: got note %q, want one that says %q", source, note, cause)
		}
	}
}

func TestWhatIsNotMailIsRefusedByName(t *testing.T) {
	for data, cause := range map[string]string{
		"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1": "Outlook .msg",
		"%PDF-1.7":                         "PDF",
		"\x89PNG\r\n\x1a\n":                "picture",
		`{\rtf1 Hello}`:                    "RTF",
		in("utf-16le", "No mark"):          "cannot be decoded",
	} {
		if _, err := email.Read([]byte(data)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v, want an error that says %q", data, err, cause)
		}
	}
}

func TestLimits(t *testing.T) {
	nested := plainPart + "core"
	for range email.MaxDepth {
		nested = multipart("mixed", nested)
	}
	expect(t, "at the limit", read(t, nested), email.Message{Text: "core"})
	if _, err := email.Read([]byte(multipart("mixed", nested))); !errors.Is(err, email.ErrTooDeep) {
		t.Errorf("one level deeper: got %v", err)
	}
	if _, err := email.Read([]byte(multipart("mixed", make([]string, email.MaxParts+1)...))); !errors.Is(err, email.ErrTooManyParts) {
		t.Errorf("too many parts: got %v", err)
	}
	var links strings.Builder
	for i := range email.MaxLinks + 1 {
		fmt.Fprintf(&links, "www.%d.example ", i)
	}
	if got := len(read(t, links.String()).Links); got != email.MaxLinks {
		t.Errorf("listed %d links", got)
	}
	if _, err := email.Read(make([]byte, email.MaxSize+1)); !errors.Is(err, email.ErrTooLarge) {
		t.Errorf("too large: got %v", err)
	}
}

func FuzzRead(f *testing.F) {
	for _, test := range sources {
		f.Add([]byte(test.source[:min(len(test.source), 500)]))
	}
	f.Add([]byte(delivered))
	f.Add([]byte("Subject: [EXT] [a-b] c\n\n" + banner + "\n\nHi <img>\n" + footer + "\n\n" + banner))
	f.Add([]byte("Lunch\n发件人：a@b\nto me\nhttp://a.b www.c.d <a href=//e.f>g.com</a>"))
	f.Fuzz(func(t *testing.T, data []byte) {
		pasted, _ := email.Paste("text", string(data))
		msg, _ := email.Read(data)
		for _, msg := range []*email.Message{msg, pasted} {
			if msg == nil {
				continue
			}
			own := msg.Own()
			if len(own.Text) != len(msg.Text) || len(own.Subject) != len(msg.Subject) {
				t.Error("the sender's own text has other offsets")
			}
			if all := fmt.Sprint(*msg, *own, msg.Header); !utf8.ValidString(all) {
				t.Errorf("not UTF-8: %q", all)
			}
		}
	})
}
