package mailbox_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"bayeslab/models/email/mailbox"
	"bayeslab/models/folder"
	"bayeslab/models/spam"
)

const single = "Subject: Hi\n\nHello\n"

// mbox returns a message for each of fields.
func mbox(fields ...string) (box string) {
	for _, field := range fields {
		box += envelope + field + "\n" + single + "\n"
	}
	return box
}

var pair = mbox("To: a", "To: b")

func gmail(labels ...string) (box string) {
	for _, label := range labels {
		box += mbox("X-Gmail-Labels: " + label)
	}
	return box
}

func zipped(text string) string {
	var file bytes.Buffer
	w := gzip.NewWriter(&file)
	if _, err := io.WriteString(w, text); errors.Join(err, w.Close()) != nil {
		panic(err)
	}
	return file.String()
}

type tree map[string]string

// box lists the files as if they were chosen in a folder called junk.
func (files tree) box() *mailbox.Box {
	var listed []folder.File
	for _, path := range slices.Sorted(maps.Keys(files)) {
		listed = append(listed, folder.File{Name: path, Path: path, Above: "junk", Open: func() (io.ReadCloser, error) {
			return io.NopCloser(strings.NewReader(files[path])), nil
		}})
	}
	return mailbox.New(listed)
}

func emlx(flags int) string {
	return fmt.Sprintf("%d\n%s<?xml?><plist><key>flags</key>\n\t<integer>%d</integer></plist>", len(single), single, flags)
}

func TestLabels(t *testing.T) {
	type counts = map[mailbox.Remark]int
	for _, test := range []struct {
		name    string
		files   tree
		said    spam.Label
		want    string // the labels, in the order of the paths
		remarks counts
	}{
		{"folders", tree{"d/Ham/2002/a.txt": single, "d/easy-ham-1/b": single, "d/not spam.mbox": pair, "d/spam-filter/a": single, "d/spam1.eml": single},
			spam.Unsure, "ham ham ham ham spam", counts{mailbox.NoLabel: 1}},
		{"two folders dropped together", tree{"ham/a": single, "spam/a": single}, spam.Unsure, "ham spam", nil},
		{"the nearest name", tree{"spam-test/ham.mbox": pair, "spam-test/other.mbox": pair}, spam.Unsure, "ham ham spam spam", nil},
		{"nothing above a mailbox", tree{"old.mbox": mbox("To: a")}, spam.Unsure, "", counts{mailbox.NoLabel: 1}},
		{"nothing above a folder", tree{"old/a.eml": single}, spam.Unsure, "", counts{mailbox.NoLabel: 1}},
		{"a message's own folder", tree{"a.eml": single}, spam.Unsure, "spam", nil},
		{"a name against its folder", tree{"ham/Spam.eml": single, "junk/Inbox": pair}, spam.Unsure, "", counts{mailbox.Conflict: 3}},
		{"a word against a folder", tree{"ham/a": single, "spam/a": single}, spam.Ham, "ham", counts{mailbox.Conflict: 1}},
		{"a word on the one folder", tree{"Junk/a": single}, spam.Ham, "ham", nil},
		{"corrections", tree{"spam.eml": "X-Gmail-Labels: Spam\nX-Mozilla-Status: 0008\n" + single, "b.txt": single}, spam.Ham, "ham ham", nil},
		{"other languages", tree{"m/Courrier inde\u0301sirable/a": single, "m/Junk E-mail/a": single, "m/垃圾邮件/a": single}, spam.Unsure, "spam spam spam", nil},

		{"Gmail", tree{"takeout.mbox": gmail("Inbox,Spam recipes", "Unread,Spam", "Work", "Trash,Opened")}, spam.Unsure, "ham spam ham", counts{mailbox.InTrash: 1}},
		{"Gmail under a folder", tree{"junk/takeout.mbox": gmail("Archived", "Spam")}, spam.Unsure, "ham spam", nil},
		{"Gmail against its name", tree{"spam.mbox": gmail("Inbox", "Spam")}, spam.Unsure, "spam", counts{mailbox.Conflict: 1}},
		{"Gmail said to be spam", tree{"a.mbox": gmail("Inbox", "Trash")}, spam.Spam, "spam spam", nil},
		{"Gmail said to be ham", tree{"a.mbox.gz": zipped(gmail("Inbox", "Spam"))}, spam.Ham, "ham spam", counts{mailbox.Overruled: 1}},
		{"Gmail in Swedish", tree{"a.mbox": gmail("Inkorgen", "=?UTF-8?Q?Ol=C3=A4sta,?=\n =?UTF-8?Q?Skr=C3=A4ppost?=")}, spam.Unsure, "ham spam", nil},
		{"Gmail in Swahili", tree{"a.mbox": gmail("Kikasha", "Barua taka")}, spam.Unsure, "", counts{mailbox.UnknownLabels: 2}},
		{"the same, said to be ham", tree{"a.mbox": gmail("Kikasha", "Barua taka")}, spam.Ham, "ham ham", counts{mailbox.UncheckedLabels: 2}},

		{"Thunderbird", tree{
			"Mail/Inbox":     mbox("X-Mozilla-Status: 0001\nX-Mozilla-Status: 0008", "X-Mozilla-Status: 0009", "X-Mozilla-Status2: 00200000", "X-Mozilla-Keys: $label1 junk"),
			"Mail/Inbox.msf": single, "Mail/Inbox.sbd/Work": pair, "Mail/Junk": pair, "Mail/Sent": "", "Mail/Trash": pair, "Mail/msgFilterRules.dat": single,
		}, spam.Ham, "ham spam ham ham spam spam", counts{mailbox.Deleted: 2, mailbox.InTrash: 2, mailbox.NotMail: 2, mailbox.Overruled: 3}},
		{"Maildir", tree{
			"M/.INBOX.Skr&AOQ-ppost/cur/1": single, "M/.Junk/new/1741000000.M1P2.host": single, "M/.Junk/maildirfolder": "", "M/.Trash/cur/1": single,
			"M/.git/config": single, "M/cur/1:2,S": single, "M/cur/2:2,ST": single, "M/dovecot-uidlist": single, "M/new/3": single, "M/tmp/4": single,
		}, spam.Ham, "spam spam ham ham", counts{mailbox.Deleted: 1, mailbox.InTrash: 1, mailbox.NotMail: 2, mailbox.Overruled: 2}},
		{"not a Maildir", tree{"ham/a": single, "ham/new/b.eml": single, "ham/tmp/c.eml": single}, spam.Unsure, "ham ham ham", nil},
		{"Apple Mail", tree{
			"V/INBOX.mbox/1/Data/Attachments/1/2/notes.txt": single, "V/INBOX.mbox/1/Data/Messages/1.emlx": emlx(1), "V/INBOX.mbox/1/Data/Messages/2.emlx": emlx(3),
			"V/INBOX.mbox/1/Data/Messages/3.partial.emlx": emlx(1 << 24), "V/Junk.mbox/mbox": pair, "V/Junk.mbox/table_of_contents": single, "V/.DS_Store": single,
		}, spam.Ham, "ham spam spam spam", counts{mailbox.Deleted: 1, mailbox.NotMail: 2, mailbox.Overruled: 3}},
		{"the file in an Apple export", tree{"mbox": pair}, spam.Unsure, "spam spam", nil},
		{"Mutt", tree{"ham": mbox("X-Status: AD", "X-Status: Delivered")}, spam.Unsure, "ham", counts{mailbox.Deleted: 1}},
	} {
		box := test.files.box()
		var labels []string
		for item := range box.Labelled(test.said) {
			if _, err := item.Read(); err != nil {
				t.Errorf("%s: %v", test.name, err)
			}
			labels = append(labels, item.Label.String())
		}
		remarks := counts{}
		for remark, count := range box.Tally.Counts {
			if count > 0 {
				remarks[mailbox.Remark(remark)] = count
			}
		}
		if got := strings.Join(labels, " "); got != test.want || !maps.Equal(remarks, test.remarks) || box.Tally.Found != len(labels)+box.Tally.Skipped() {
			t.Errorf("%s: found %d, labelled %q; %q", test.name, box.Tally.Found, got, box.Tally.Notes())
		}
	}
}

func TestAll(t *testing.T) {
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(pair)
	long := zipped(pair + strings.Repeat("Goodbye\n", 1000))
	box := tree{"a": "\n" + pair, "b": zipped(pair), "c": wide, "d": long[:len(long)-4], "e/Trash/1": single, "e/index.json": single}.box()
	var got []string
	for item := range box.All() {
		got = append(got, fmt.Sprint(item.File, " ", item.Index, item.Number, item.Offset, item.Err))
	}
	want := []string{
		"a 0 1 1 <nil>", fmt.Sprint("a 0 2 ", 1+len(pair)/2, nil), "b 1 1 -1 <nil>", "b 1 2 -1 <nil>", "c 2 1 -1 <nil>", "c 2 2 -1 <nil>",
		"d 3 1 -1 <nil>", "d 3 2 -1 the compressed file is damaged or cut short: unexpected EOF", "e/Trash/1 4 0 0 <nil>",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	for range box.All() {
		break // yielding again would panic
	}
	if items := slices.Collect(tree{"e/index.json": single}.box().All()); len(items) != 1 || items[0].File != "e" || !errors.Is(items[0].Err, mailbox.ErrNoMail) {
		t.Errorf("a folder with no mail gave %v", items)
	}
}

func ExampleBox_Labelled() {
	box := tree{"Mail/Inbox": mbox("X-Mozilla-Status: 0001", "X-Mozilla-Status: 0009"), "Mail/Junk": mbox("To: a")}.box()
	for item := range box.Labelled(spam.Ham) {
		fmt.Println(item.File, item.Label)
	}
	fmt.Println(strings.Join(box.Tally.Notes(), "\n"))
	// Output:
	// Mail/Inbox ham
	// Mail/Junk spam
	// Skipped 1 message marked as deleted, starting with Mail/Inbox:2.
	// Took 1 message to be of the other kind, as a nearer folder or label says, starting with Mail/Junk.
}
