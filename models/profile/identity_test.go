package profile

import (
	"fmt"
	"testing"

	"bayeslab/models/email"
	"bayeslab/models/spam"
)

func read(text string) *email.Message { return must(email.Read([]byte(text))) }

func TestFormsOfOneMessageAreOneLesson(t *testing.T) {
	const body = "\n\nOrder 17 has shipped.\n\nTrack it"
	raw := read("From: Shop <Orders@shop.example>\nSubject: Your order\nContent-Type: text/html\n\n" +
		"<p>Order 17 has&nbsp;<b>shipped</b>.<p><a href=https://shop.example>Track it</a>")
	for text, isSame := range map[string]bool{
		body:                               true,
		"Subject: Your order" + body:       true,
		"From: orders@shop.example" + body: true,
		"From: Shop\nSubject: YOUR ORDER!" + body:                         true,
		"Subject: Fwd: Your order\n\n> Order 17\n> has shipped. Track it": true,

		"Order 18 has shipped.\n\nTrack it":                             false,
		"Subject: Your refund" + body:                                   false,
		"From: Shop <orders@thief.example>\nSubject: Your order" + body: false,
	} {
		for _, pair := range [][2]*email.Message{{raw, read(text)}, {read(text), raw}} {
			var p Profile
			must(p.TeachMail(pair[0], spam.Ham, 1))
			recognised := recall(p.batches()).Precedent(pair[1]).IsSame
			if changed := must(p.TeachMail(pair[1], spam.Ham, 2)); changed == isSame || recognised != isSame {
				t.Errorf("%q: changed = %v, recognised = %v", text, changed, recognised)
			}
		}
	}
}

func TestMessagesWithOneBodyKeepTheirOwnLabels(t *testing.T) {
	const messages = 5 * maxForms
	nth := func(n int) (*email.Message, spam.Label) {
		return read(fmt.Sprintf("Subject: Note %d\n\nSent from my phone", n)), []spam.Label{spam.Ham, spam.Spam}[n%2]
	}
	var singly, boxed Profile
	box := boxed.NewImport(shipped())
	for n := range messages {
		msg, label := nth(n)
		must(singly.TeachMail(msg, label, 1))
		must(0, box.Add(msg, label))
	}
	if report := must(boxed.Accept(box.Close(), 1)); report.Learned() != messages || singly.Len() != messages {
		t.Errorf("learned %d as a mailbox and %d singly", report.Learned(), singly.Len())
	}
	for _, p := range []*Profile{&singly, &boxed} {
		model := p.Mail(shipped())
		for n := range messages {
			msg, label := nth(n)
			if got := model.Judge(msg).Label; got != label || must(p.TeachMail(msg, label, 2)) {
				t.Fatalf("message %d is %v, or is not known", n, got)
			}
		}
	}
}

func TestALessonOnAStockBodySaysNothingOfOtherSubjects(t *testing.T) {
	const body = "\n\nSent from my phone"
	lure := read("Subject: Verify your account now to claim your refund" + body)
	for _, header := range []string{"Subject: Minutes of the meeting", "MIME-Version: 1.0\nContent-Type: text/plain"} {
		var p Profile
		must(p.TeachMail(read(header+body), spam.Ham, 1))
		if got := recall(p.batches()).Precedent(lure); got.Label != spam.Unsure {
			t.Errorf("%q is a precedent: %+v", header, got)
		}
	}
}
