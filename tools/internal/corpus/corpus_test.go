package corpus

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/text/encoding/simplifiedchinese"

	"bayeslab/tools/internal/fetch"
)

const checkout = "../../.."

func written(t *testing.T) []Mail {
	t.Helper()
	mails, err := Written(checkout)
	if err != nil {
		t.Fatal(err)
	}
	return mails
}

func TestWritten(t *testing.T) {
	mails, chinese, spams, titles := written(t), 0, 0, 0
	for _, mail := range mails {
		if mail.Message.Text == "" || mail.Message.Note != "" || isForeign(mail.Message) {
			t.Errorf("%q cannot be learned from", mail.Message.Subject)
		}
		if strings.ContainsFunc(mail.Message.Text, func(r rune) bool { return unicode.Is(unicode.Han, r) }) {
			chinese++
		}
		if mail.Spam {
			spams++
		}
	}
	paths, _ := filepath.Glob("written/*/*.txt")
	for _, path := range paths {
		content, _ := os.ReadFile(path)
		titles += bytes.Count(content, []byte("| lang: "))
	}
	distinct := len(Distinct(mails, nil))
	t.Logf("%d messages: %d Chinese, %d spam, %d distinct", len(mails), chinese, spams, distinct)
	if len(mails) < 1200 || 3*chinese < len(mails) || 4*spams < len(mails) || distinct != len(mails) {
		t.Error("want at least 1,200, a third Chinese, a quarter spam, all distinct")
	}
	if titles != len(mails) {
		t.Errorf("the files hold %d titles: a separator is missing", titles)
	}
}

func TestDistinct(t *testing.T) {
	const letter = "we are pleased to tell you that your address was drawn in our yearly lottery and that a prize now waits for you at our office, "
	mail := func(subject, body string) Mail { return compose("", subject, body, true) }
	mails := []Mail{
		mail("first", letter+"Ann"), mail("its like", letter+"Bob"), mail("half of it", letter[:60]),
		mail("like a test message", "see you at 5"), mail("empty", ""),
	}
	var got []string
	for _, m := range Distinct(mails, []Mail{mail("", "See you at 7")}) {
		got = append(got, m.Message.Subject)
	}
	if want := []string{"first", "half of it"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestIsForeign(t *testing.T) {
	for body, want := range map[string]bool{
		"The Los Angeles office is closed for the day": false, "Order 12 shipped": false, "明天下午开会": false,
		"Das ist nicht für Sie und nicht für mich": true, "Привет, как твои дела": true, "会議の資料を添付しました": true,
	} {
		if got := isForeign(compose("", "", body, false).Message); got != want {
			t.Errorf("%q: got %v", body, got)
		}
	}
}

func TestLoadReadsEachSourcesShape(t *testing.T) {
	gb, _ := simplifiedchinese.GB18030.NewEncoder().String("Subject: =?gb2312?B?xOO6ww==?=\nContent-Type: multipart/mixed; boundary=x\n\n明天开会")
	var mbox bytes.Buffer
	zip := gzip.NewWriter(&mbox)
	for _, label := range []string{"Inbox", "Spam"} {
		fmt.Fprintf(zip, "From 1@x Mon Oct 28 10:00:00 +0000 2019\nX-Gmail-Labels: %s\nSubject: Vote\n\nrally in the %[1]s\n\n", label)
	}
	if err := zip.Close(); err != nil {
		t.Fatal(err)
	}
	files := map[string]string{
		"ccert/data/normal/1": gb, "ccert/data/test/7": gb, "ccert/data/spam/1": "Subject: =?gb2312?B?xOO\n\ninvoices",
		"campaigns/data/input/google_takeout_mboxes_gzipped/2019-10-28.mbox.gz": mbox.String(),
		"scambait/a.json":                                     `{"income_messages": ["From: a\nTo: CRAWLER\nTime: 1\nSUBJECT: Funds\nclaim them"]}`,
		"scambait/b.json":                                     `{"income_messages": ["From: a\nTo: bait\nTime: 1\nSUBJECT: Re\nan answer"]}`,
		"sendwithus/templates/a/b.html":                       "<p>Welcome {{ name }}</p>",
		"opencollective/templates/emails/a.hbs":               "Subject: Paid {{{to}}}\n\n<p>expense</p>",
		"shopify/views/en/a.liquid":                           "{% if x %}shipped{% endif %}",
		"warehouse/warehouse/templates/email/a/body.html":     "{# licence #}token",
		"warehouse/warehouse/templates/email/_base/body.html": "layout",
		"sa/spam-1/00010.x.txt":                               "Subject: s\n\nheld out",
	}
	for folder := range strings.FieldsSeq("sa/easy-ham-1 sa/easy-ham-2 sa/hard-ham-1 sa/spam-2 enron/lokay-m enron/williams-w3 enron/BG enron/GP/part1 enron/GP/part10 enron/GP/part11") {
		files[folder+"/00001.x.txt"] = "Subject: s\n\n" + folder
	}
	for _, file := range fetch.RecentFiles() {
		files[file.Source+"/"+file.Path] = ""
	}
	files["phpbb/phpBB/language/en/email/admin_activate.txt"] = "Subject: Activate\n\n{USERNAME} joined"
	files["vaultwarden/src/static/templates/email/change_email.hbs"] = "Your code\n<!---------------->\nenter it {{token}}"
	dir := t.TempDir()
	for path, content := range files {
		path = filepath.Join(dir, path)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	data, err := Load(Folders{checkout, dir, filepath.Join(dir, "sa")})
	if err != nil {
		t.Fatal(err)
	}

	var got []string
	for _, m := range slices.Concat(data.Training[len(written(t)):], data.CCERTTest) {
		if m.Message.Subject != "s" {
			got = append(got, fmt.Sprintf("%s %v %s: %s", m.Source, m.Spam, m.Message.Subject, m.Message.Text))
		}
	}
	slices.Sort(got)
	want := []string{
		"campaigns false Vote: rally in the Inbox", "ccert false 你好: 明天开会", "ccert true : invoices", "opencollective false Paid: expense",
		"phpbb false Activate: joined",
		"scambait true Funds: claim them", "sendwithus false : Welcome", "shopify false : shipped", "vaultwarden false Your code: enter it", "warehouse false : token",
	}
	if !slices.Equal(got, want) || len(data.SpamAssassinTest) != 1 || len(data.RecentTest) != 730 {
		t.Errorf("got %q and %d test messages, want %q and 1", got, len(data.SpamAssassinTest), want)
	}
	if _, err := Load(Folders{checkout, t.TempDir(), filepath.Join(dir, "sa")}); err == nil || !strings.Contains(err.Error(), "ccert") {
		t.Errorf("a missing source: %v", err)
	}
}
