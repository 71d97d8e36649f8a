package boilerplate_test

import (
	"strings"
	"testing"

	"bayeslab/models/email/boilerplate"
)

// The samples are model-written, in the shapes that gateways and lists use.
var banners = []string{
	"CAUTION: This email originated from outside of the organization. Do not click links or open attachments unless you recognize the sender and know the content is safe.",
	"[EXTERNAL]",
	"*** EXTERNAL SENDER ***",
	"External email: Use caution opening links or attachments",
	"WARNING: This message was sent from outside of\nNorthfield College. Never give out your password, and\nbe careful with links.",
	"Attention!\n\nThis e-mail comes from an external source.\n\nIf unsure, report it to the service desk.",
	"!------|\n  This Message Is From an External Sender\n  This message came from outside your organization.\n|------!",
	"This Message Is From an Untrusted Sender\nYou have not previously corresponded with this sender.\nReport Suspicious",
	"You don't often get email from ann@example.com. Learn why this is important",
	"[Some people who received this message don’t often get email from a@b.example. Learn why this is important at https://aka.ms/LearnAboutSenderIdentification ]\n\n[ EXTERNAL EMAIL ]",
	"CAUTION: This is an external email. Please be very careful when clicking links. See acme.it/ext for additional information.",
	"【外部邮件】此邮件来自公司外部，请勿点击链接或打开附件，除非您确认发件人身份。",
	"警告：這封郵件來自組織外部。除非您認識寄件者，否則請勿點擊連結。",
	"[你通常不会收到来自 a@b.example 的电子邮件。请访问 \nhttps://aka.ms/LearnAboutSenderIdentification，以了解这一点为什么很重要]",
}

var footers = []string{
	"_______________________________________________\nChess mailing list\nChess@lists.example\nhttps://lists.example/mailman/listinfo/chess",
	"_______________________________________________\nChess-club mailing list -- chess@lists.example\nTo unsubscribe send an email to chess-leave@lists.example",
	"https://lists.example/mailman/listinfo/chess",
	"-- \nYou received this message because you are subscribed to the Google Groups \"Leeds Chess Club\" group.\n" +
		"To unsubscribe from this group and stop receiving emails from it, send an email to chess+unsubscribe@googlegroups.com.\n" +
		"To view this discussion on the web visit https://groups.google.com/d/msgid/chess/1%40mail.",
	"--\n您收到此邮件是因为您订阅了Google网上论坛上的“chess”群组。\n要退订此群组并停止接收此群组的电子邮件，请发送电子邮件到chess+unsubscribe@googlegroups.com。",
	"-=-=-=-=-=-=-=-=-=-=-=-\nGroups.io Links: You receive all messages sent to this group.\nView/Reply Online (#123): https://groups.io/g/chess/message/123\n" +
		"Mute This Topic: https://groups.io/mt/1/2\nGroup Owner: chess+owner@groups.io\nUnsubscribe: https://groups.io/g/chess/unsub [ann@example.com]\n-=-=-=-=-=-=-=-=-=-=-=-",
	"_._,_._,_\nGroups.io Links:\n\nYou receive all messages sent to this group.\n\nView/Reply Online (#123) | Reply To Group | Reply To Sender | Mute This Topic | New Topic\n" +
		"Your Subscription | Contact Group Owner | Unsubscribe [ann@example.com]\n_._,_._,_",
	"--\nTo unsubscribe from this list: send the line \"unsubscribe chess\" in\nthe body of a message to majordomo@lists.example\nMore majordomo info at  http://lists.example/info.html",
	"---------\nTo unsubscribe, e-mail: chess-unsubscribe@lists.example\nFor additional commands, e-mail: chess-help@lists.example",
}

var bodies = []string{
	"Hi Sam,\n\nAre you at your desk?",
	"Please verify your password.\nhttps://thief.example/",
	"Do not ignore this, or your account will be closed.",
	"Click the link to confirm.\n\nAnn",
	"您好，请点击链接输入密码。",
}

func TestBanners(t *testing.T) {
	for _, banner := range banners {
		for _, body := range bodies {
			for _, gap := range []string{"\n", "\n\n"} {
				text := banner + gap + body
				if got := boilerplate.Banners(text); len(got) != 1 || got[0] != (boilerplate.Span{End: len(banner)}) {
					t.Errorf("%q: got %v, want 0 to %d", text, got, len(banner))
				}
			}
		}
	}
}

func TestFooters(t *testing.T) {
	for _, footer := range footers {
		for _, body := range bodies {
			if text := body + "\n" + footer; text[boilerplate.Footer(text):] != footer {
				t.Errorf("%q: got %q", text, text[boilerplate.Footer(text):])
			}
		}
	}
}

func TestAPitchCannotHide(t *testing.T) {
	for _, text := range []string{
		"CAUTION: this external email says that you have won a prize",
		"External message: do not lose your account, click the link and enter your password.",
		"This external email brings cheap watches, pills and loans straight to your door.",
		"External painting starts on Monday.",
		"Hello.\n\n" + banners[0] + "\n\nGoodbye.",
		"To unsubscribe from this list, click here.",
		"Cheap watches, pills and loans for every member of the list deals-request@thief.example",
		footers[0] + "\n\nGoodbye, and best wishes.",
	} {
		if len(boilerplate.Banners(text)) > 0 || boilerplate.Footer(text) < len(text) {
			t.Errorf("%q is taken for boilerplate", text)
		}
	}
	if long := strings.Repeat(banners[0]+"\n", 20); boilerplate.Banners(long)[0].End > len(long)/4 {
		t.Error("a banner has no limit")
	}
}

func TestTags(t *testing.T) {
	for subject, want := range map[string]string{
		"[EXTERNAL] Lunch":             "[EXTERNAL]",
		"RE: [Ext] Fwd: [chess] Lunch": "[Ext][chess]",
		"EXTERNAL EMAIL: Lunch":        "EXTERNAL EMAIL:",
		"**External** Lunch":           "**External**",
		"回复：【外部邮件】午餐":                  "【外部邮件】",
		"[linux-audio] Lunch":          "[linux-audio]",
		"[URGENT] Lunch":               "",
		"[External prize] Lunch":       "",
		"[PATCH v2] Lunch":             "",
		"Lunch [EXTERNAL]":             "",
	} {
		var got []string
		for _, span := range boilerplate.Tags(subject, footers[0]) {
			got = append(got, subject[span.Start:span.End])
		}
		if strings.Join(got, "") != want {
			t.Errorf("%s: got %q", subject, got)
		}
	}
}
