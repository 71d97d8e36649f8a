package email_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"bayeslab/models/email"
)

const delivered = `Return-Path: <bounce@relay.example>
Received: from Relay.example (relay.example [192.0.2.1] (not by me))
	by mx.home.example with ESMTPS id 1; Mon, 4 May 2026 09:00:00 +0000
Authentication-Results: mx.home.example;
	dmarc=fail header.from=bank.example
Received: by relay.example; Mon, 4 May 2026 08:59:00 +0000
Received-SPF: pass
List-Id: <news.bank.example>
List-Unsubscribe: <https://bank.example/stop>
From: "The Bank" <Alerts@bank.example>
Reply-To: help@free.example, "Desk, The" <desk@free.example>

Hello`

func TestHeader(t *testing.T) {
	msg := read(t, delivered)
	want := &email.Header{
		Trace: []email.Field{
			{Name: "received", Value: "from Relay.example (relay.example [192.0.2.1] (not by me)) by mx.home.example with ESMTPS id 1; Mon, 4 May 2026 09:00:00 +0000"},
			{Name: "authentication-results", Value: "mx.home.example; dmarc=fail header.from=bank.example"},
			{Name: "received", Value: "by relay.example; Mon, 4 May 2026 08:59:00 +0000"},
			{Name: "received-spf", Value: "pass"},
		},
		ReturnPath: "bounce@relay.example", ListID: "<news.bank.example>", HasUnsubscribe: true,
	}
	if diff := cmp.Diff(want, msg.Header); diff != "" {
		t.Error(diff)
	}
	if from, by := msg.Header.Trace[0].Hop(); from != "relay.example" || by != "mx.home.example" {
		t.Errorf("the first hop is from %q by %q", from, by)
	}
	if diff := cmp.Diff([]email.Address{{Name: "", Address: "help@free.example"}, {Name: "Desk, The", Address: "desk@free.example"}}, msg.ReplyTo); diff != "" {
		t.Error(diff)
	}
	if msg := read(t, "From: a@bank.example\nReply-To: b@free.example\nSubject: Hi\n\nHello"); msg.Header != nil || msg.ReplyTo[0].Domain() != "free.example" {
		t.Errorf("a paste has header %v and Reply-To %v", msg.Header, msg.ReplyTo)
	}
}

func TestSender(t *testing.T) {
	for field, want := range map[string]email.Address{
		`Ann <Ann@Example.com>`:                              {Name: "Ann", Address: "ann@example.com"},
		`ann@example.com (Ann)`:                              {Name: "Ann", Address: "ann@example.com"},
		`Lee, Ann <ann@example.com>`:                         {Name: "Lee, Ann", Address: "ann@example.com"},
		`Ann [mailto:ann@example.com]`:                       {Name: "Ann", Address: "ann@example.com"},
		`"Ann \"A\" Lee" <ann@example.com>`:                  {Name: `Ann "A" Lee`, Address: "ann@example.com"},
		`"Ann <ann@example.com>`:                             {Name: "Ann", Address: "ann@example.com"},
		`"ann"@example.com`:                                  {Name: "", Address: "ann@example.com"},
		`Ann Lee`:                                            {Name: "Ann Lee", Address: ""},
		`"Bank <help@bank.example>" <x@thief.example>`:       {Name: "Bank <help@bank.example>", Address: "x@thief.example"},
		`help@bank.example <x@thief.example>`:                {Name: "help@bank.example", Address: "x@thief.example"},
		`<help@bank.example> <x@thief.example>`:              {Name: "help@bank.example", Address: "x@thief.example"},
		`=?utf-8?Q?=3Ca=40bank.example=3E?= x@thief.example`: {Name: "<a@bank.example>", Address: "x@thief.example"},
	} {
		for _, above := range []string{"", "MIME-Version: 1.0\n"} {
			if got := read(t, above+"From: "+field+"\nSubject: Hi\n\nHello").Sender; got != want {
				t.Errorf("%s: got %q", field, got)
			}
		}
	}
}

func TestAttachments(t *testing.T) {
	const attached = "Content-Disposition: attachment; "
	source := multipart("mixed", "\nHello",
		"Content-Type: image/png; name=logo.png\n\n",
		"Content-Type: application/zip; name=a.zip\n\n",
		attached+"filename=my invoice.pdf.exe\n\n",
		attached+`filename="=?utf-8?B?`+b64("发票.js")+`?="`+"\n\n",
		attached+"filename*0*=utf-8''caf%C3%A9; filename*1=.html\n\n",
		attached+"filename*=gbk''%B7%A2%C6%B1.iso\n\n")
	if diff := cmp.Diff([]string{"a.zip", "my invoice.pdf.exe", "发票.js", "café.html", "发票.iso"}, read(t, source).Attachments); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff([]string{"a.zip", "b.pdf"}, read(t, "Subject: Hi\nAttachments: a.zip; b.pdf\n\nHello").Attachments); diff != "" {
		t.Error(diff)
	}
}

const (
	banner = "You don't often get email from ann@example.com. Learn why this is important at https://aka.ms/LearnAboutSenderIdentification"
	footer = "_______________________________________________\nChess mailing list\nchess@lists.example\nhttps://lists.example/listinfo/chess"
)

func TestOwnLeavesOutWhatWasAdded(t *testing.T) {
	const subject, text = "Subject: [EXTERNAL] Re: [Chess] Friday\n", "See https://club.example/ at six."
	asHTML := strings.NewReplacer("\n\n", "<p>", "\n", "<br>").Replace
	for name, source := range map[string]string{
		"pasted":       subject + "\n" + banner + "\n\n" + text + "\n" + footer,
		"raw":          subject + plainPart + banner + "\n\n" + text + "\n\n" + footer,
		"HTML":         subject + htmlPart + asHTML(banner+"\n\n"+text+"\n\n"+footer),
		"run together": subject + htmlPart + "<p>" + banner + "</p>" + text + "\n" + footer,
		"banner last":  subject + "\n" + text + "\n" + footer + "\n\n" + banner,
	} {
		msg := read(t, source)
		own := msg.Own()
		if strings.Join(strings.Fields(own.Subject), " ") != "Re: Friday" || strings.TrimSpace(own.Text) != text ||
			len(own.Links) != 1 || own.Links[0].Host != "club.example" {
			t.Errorf("%s: got %q, %q, %v", name, own.Subject, own.Text, own.Links)
		}
		if len(msg.Links) != 3 || strings.Index(own.Text, text) != strings.Index(msg.Text, text) {
			t.Errorf("%s: the message itself changed, or its offsets", name)
		}
	}
}

func TestIsPicture(t *testing.T) {
	for page, want := range map[string]bool{
		"<img><p>View this email in your browser. Unsubscribe":                                 true,
		"<img><p>Acme Ltd, 12 High Street, Leeds, LS1 4AB<p>© 2026 Acme. All rights reserved.": true,
		"<img><p>如果您不想再收到此类邮件，请点击退订":                                                           true,
		"<p>View this email in your browser. Unsubscribe":                                      false,
		"<img><p>Thanks, Ann": false,
		"<img><p>Your order has shipped, and should reach you on Friday morning.<p>Unsubscribe": false,
	} {
		if got := read(t, htmlPart+page).IsPicture; got != want {
			t.Errorf("%s: got %v", page, got)
		}
	}
	if note := read(t, htmlPart+"<p>"+banner+"<img>").Note; note != email.NotePicture.String() {
		t.Errorf("a picture under a banner has the note %q", note)
	}
}
