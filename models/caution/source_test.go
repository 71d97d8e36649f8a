package caution

import (
	"fmt"
	"testing"
)

const (
	lunch   = "MIME-Version: 1.0\n\nSee you at lunch."
	payment = "MIME-Version: 1.0\n\nPlease pay the invoice."
	news    = "List-Unsubscribe: <https://shop.example/u>\n"
)

func checked(values ...string) (fields string) {
	for _, value := range values {
		fields += "Authentication-Results: " + value + "\n"
	}
	return fields
}

func TestAuthentication(t *testing.T) {
	expect(t, "authentication",
		checked("mx.example; spf=pass; dmarc=fail header.from=bank.example")+lunch,
		checked("spf=FAIL (sender IP is 192.0.2.1) smtp.mailfrom=a.example;\n dkim=none")+lunch,
		checked("mx.example 1; dmarc/1 = fail")+lunch,
		checked("mx.example; spf=softfail")+payment+" It is urgent.",
		checked("mx.example; dmarc=fail", "mx.example; dmarc=pass")+lunch,
		checked("mx.example; spf=pass; dmarc=fail (p=NONE)")+payment+" https://elsewhere.test/",
		checked("mx.example; dmarc=fail", "mx.example; dmarc=fail (p=none)")+lunch,
		checked("mx.example; spf=fail", "mx.example; dkim=pass")+lunch,
		checked("mx.example; spf=fail (a; dkim=pass) smtp.mailfrom=\"; dkim=pass \"@a.example")+lunch,
		checked("bimi.mx.example; bimi=none", "dmarc.mx.example; dmarc=fail")+lunch,
		checked("mx.example; dmarc=fail")+news+lunch)
	expect(t, "",
		checked("mx.example; spf=fail; dkim=fail; dkim=pass; dmarc=pass")+payment,
		checked("mx.example; dmarc=pass", "relay.test; dmarc=fail")+lunch,
		checked("mx.example; spf=pass (no dmarc=fail here)")+lunch,
		checked("mx.example; none")+lunch,
		checked("mx.example; spf=pass; dmarc=fail (p=NONE)")+lunch,
		checked("mx.example; spf=fail; arc=pass")+lunch,
		checked("mx.example; spf=pass smtp.mailfrom=lists.club.example; dmarc=fail")+lunch,
		checked("mx.example; spf=softfail")+lunch,
		checked("mx.example; dkim=pass; dmarc=fail")+news+lunch)
}

func TestSender(t *testing.T) {
	expect(t, "sender-name",
		"From: \"service@bank.example\" <x@thief.test>\n"+lunch, "From: \"bank.com\" <x@thief.test>\n"+lunch,
		"From: PayPal Support <x@thief.test>\n"+lunch, "From: PayPal <x@paypal.xyz>\n"+lunch,
		"From: Harlow Bank <harlow@gmail.com>\n"+lunch, "From: 招商银行 <x@thief.test>\n"+lunch)
	expect(t, "reply-to",
		"From: a@bank.example\nReply-To: bank@gmail.com\n"+payment, "From: a@northwind.example\nReply-To: a@northvvind.example\n"+lunch)
	expect(t, "look-alike", "From: a@paypa1.com\n"+lunch)
	expect(t, "",
		"From: PayPal <service@mail.paypal.co.uk>\n"+lunch, "From: Apple Orchard Farm <farm@gmail.com>\n"+lunch,
		"From: \"ann@home.example\" <ann@home.example>\n"+lunch, "From: Amazon.com <ship@amazon.com>\n"+lunch,
		"From: Choir Accounts <choir@gmail.com>\n"+payment, checked("mx.example; dmarc=pass")+"From: a@invoicer.example\nReply-To: plumber@gmail.com\n"+payment,
		"From: a@shop.example\nReply-To: help@desk.example\n"+payment, "From: a@shop.example\nReply-To: owner@gmail.com\n"+news+payment)
}

func TestFiles(t *testing.T) {
	attach := func(name string) string {
		return "MIME-Version: 1.0\nContent-Type: multipart/mixed; boundary=b\n\n--b\n\nAs promised.\n--b\n" +
			"Content-Type: application/octet-stream\nContent-Disposition: attachment; filename=\"" + name + "\"\n\nx\n--b--\n"
	}
	expect(t, "risky-file", attach("Invoice.pdf.EXE"), attach("bill.htm"), attach("a.xlsm"), attach("scan.pdf.zip"), attach("a\u202egpj.scr."),
		"Your statement: https://files.example/Statement.msi?id=4")
	expect(t, "", attach("Invoice.pdf"), attach("photos.zip"), attach("exe"), "See https://example.com")
}

func link(text, href string) string {
	return fmt.Sprintf("MIME-Version: 1.0\nContent-Type: text/html; charset=utf-8\n\n<p>Hello</p><a href=%q>%s</a>", href, text)
}

func TestLinks(t *testing.T) {
	const shop = "From: news@shop.example\n"
	expect(t, "misleading-link",
		link("www.bank.example", "https://thief.test/"), link("www.bank.example", "http:thief.test/"),
		shop+link("www.bank.example", "https://shop.example/"), shop+link("www.shop.example", "https://click.thief.test/"),
		shop+link("www.paypal.com", "https://click.shop.example/"), link("www.shop.ne.jp", "https://thief.ne.jp/"))
	expect(t, "borrowed-name",
		link("View", "https://bank.example.secure-login.test/"), link("View", "https://paypal.com-id.test/"),
		link("View", "https://paypal-verify.test/"), link("View", "https://www.bank.com@thief.test/"),
		"From: a@harlow.de\n"+link("View", "https://harlow.de.thief.test/"), "From: a@harlow.de\n"+link("View", "https://harlow-login.test/"))
	expect(t, "look-alike",
		link("View", "https://arnazon.com/"), link("View", "https://xn--pypal-4ve.com/"), link("View", "https://xn--80ak6aa92e.com/"),
		"From: a@northwind.example\n"+link("View", "https://northwlnd.example/"))
	expect(t, "numeric-host", link("View", "http://192.0.2.7/"), link("View", "http://3221225985/"), link("View", "http://[2001:db8::1]/"))
	expect(t, "",
		shop+link("www.shop.example", "https://click.shop.example/1"), shop+link("www.maker.example", "https://links.shop.example/1"),
		shop+link("www.shop.example", "https://u1.ct.sendgrid.net/ls/click"), shop+news+link("www.maker.example", "https://click.mailer.example/1"),
		link("www.library.example", "https://urldefense.com/v3/__https://www.library.example__;!!a$"),
		link("ASP.NET", "https://docs.example/"), link("View", "https://www.shop.com.au/"), link("View", "https://login.microsoftonline.com/"),
		link("View", "https://xn--mnchen-3ya.de/"), link("View", "https://xn--e1afmkfd.xn--p1ai/"), link("View", "http://192.168.1.1/"))
}
