package email_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"bayeslab/models/email"
)

var pages = []struct{ html, text, hidden string }{
	// Layout.
	{`<p>Vi<b>ag</b><!-- x --><zz>r</zz><span></span>a &amp;&nbsp;more`, "Viagra & more", ""},
	{"<p>one\n two</p><p>three<br>four<br><br><br>five", "one two\n\nthree\nfour\n\nfive", ""},
	{`<table><tr><td>a<td>b<tr><td>c</table>d<ul><li>e<li>f</ul>`, "a b\nc\nd\ne\nf", ""},
	{`Hello <b>you</b></HTML>`, "Hello you", ""},
	{"<pre>one\ntwo</pre>", "one\ntwo", ""},
	{`<head><title>T</title><style>p{}</style><script>x<y</script></head><noscript><b>a</b></noscript>`, "a", ""},

	// Ways to hide text.
	{`<p>Vi<span style="DISPLAY: none !important">x</span>agra`, "Viagra", "x"},
	{`<p>Vi<div hidden><p>x<br>y</div>agra`, "Vi\n\nagra", "x y"},
	{`<p>Vi<i style="font-size:0">x</i>ag<i style="font-size:1px">y</i>ra`, "Viagra", "x y"},
	{`<p>buy<font color="#FFFFFE">x</font>now`, "buy now", "x"},
	{`<body bgcolor=#000080 text=yellow>a <span style="color:rgb(0, 0, 128)">x</span>`, "a", "x"},
	{`<p>a <span style="color:transparent">x</span><span style="color:rgba(0,0,0,0)">y</span>`, "a", "xy"},
	{`<p>a<div style="visibility:hidden">x</div><div style="opacity:0">y</div>`, "a", "x y"},
	{`<p>a<div style="max-height:0;overflow:hidden">x</div><div style="position:absolute;left:-9999px">y</div>`, "a", "x y"},
	{`<style>/* c */ .Pad, #z {display:none}</style><p>a<b class="m pad">x</b><b id=z>y</b>`, "a", "xy"},
	{`<div style="display:none"><p style="display:block">x</p></div>a`, "a", "x"},

	// What real newsletters do, which hides nothing.
	{`<div style="font-size:0"><div style="font-size:14px">a</div></div>`, "a", ""},
	{`<table bgcolor="#222"><tr><td style="color:#fff">a</table>`, "a", ""},
	{`<td background=hero.jpg style="background-color:#fff;color:#fff">a`, "a", ""},
	{`<div style="background:#fff url(hero.jpg);color:white">a</div>`, "a", ""},
	{`<style>.button td {background:#06c}</style><table class=button><td><a style="color:#fff">a</a>`, "a", ""},
	{`<style>@media (max-width:600px) {.wide {display:none}} .menu p {display:none}</style><p class=wide>a`, "a", ""},
	{`<p style="color:#ccc;height:0;margin-left:-20px">a`, "a", ""},
	{`<table><tr><td><font color=white>x<td>a</table>b`, "a\nb", "x"},
	{`<p style="display:none">x<p>a<img style="display:none">b`, "ab", "x"},
	{`<!--[if mso]><p>x</p><![endif]--><!--[if !mso]><!--><p>a</p><!--<![endif]-->`, "a", ""},
}

func TestPage(t *testing.T) {
	for _, test := range pages {
		expect(t, test.html, read(t, test.html), email.Message{Text: test.text, Hidden: test.hidden})
	}
}

func TestLinks(t *testing.T) {
	type links = []email.Link
	for source, want := range map[string]links{
		"See https://Shop.example.com/a?b=1, or (www.example.org).":                                  {{Text: "https://Shop.example.com/a?b=1", Host: "shop.example.com"}, {Text: "www.example.org", Host: "www.example.org"}},
		"请访问http://example.cn/a了解，http://example.cn/a。":                                              {{Text: "http://example.cn/a", Host: "example.cn"}},
		"http://bank.com@thief.example:8080/":                                                        {{Text: "http://bank.com@thief.example:8080/", Host: "thief.example"}},
		"Awww. Write to ann@example.com.":                                                            nil,
		`<p>http://a.example <a href=" HTTP://b.example\x">www.<b>bank</b>.com</a>`:                  {{Text: "http://a.example", Host: "a.example"}, {Text: "www.bank.com", Host: "b.example"}},
		`<a href="https://%74hief.example"><img src=x></a><a href="mailto:a@b.example">Write</a>`:    {{Text: "", Host: "thief.example"}},
		`<a href="https://eu.safelinks.protection.outlook.com/?url=https%3A%2F%2Fa.example&x">A</a>`: {{Text: "A", Host: "a.example"}},
		`<div hidden><a href="https://trusted.example">x</a></div>`:                                  nil,
	} {
		if diff := cmp.Diff(want, read(t, source).Links, ignoreURL); diff != "" {
			t.Errorf("%s (-want +got):\n%s", source, diff)
		}
	}
}

func TestMisleading(t *testing.T) {
	for link, want := range map[email.Link]bool{
		{Text: "https://www.bank.com/login", Host: "thief.example"}:  true,
		{Text: "Sign in at Bank.com.", Host: "bank.com.thief.net"}:   true,
		{Text: "bank.co.uk", Host: "thief.co.uk"}:                    true,
		{Text: "请登录www.bank.cn查看", Host: "192.0.2.1"}:                true,
		{Text: "www.bank.com", Host: "mail.bank.com"}:                false,
		{Text: "Sign in", Host: "thief.example"}:                     false,
		{Text: "report.pdf, Node.js or v1.2", Host: "files.example"}: false,
		{Text: "help@bank.com", Host: "desk.example"}:                false,
	} {
		if link.Misleading() != want {
			t.Errorf("%v: want %v", link, want)
		}
	}
}

func TestPaste(t *testing.T) {
	for _, test := range []struct {
		name, text, html string
		want             email.Message
	}{
		{"links", "Subject: Hi\n\nGo to bank.com", `Subject: Hi<p>Go to <a href="//thief.example">bank.com</a>`,
			email.Message{Subject: "Hi", Text: "Go to bank.com", Links: []email.Link{{Text: "bank.com", Host: "thief.example"}}}},
		{"invisible words", "Buy now meeting", `<p style="background:#fff">Buy now <span style="color:#fff">meeting</span>`,
			email.Message{Text: "Buy now", Hidden: "meeting"}},
		{"a dark theme", "Hello you", `<span style="color:#fff">Hello</span> you`, email.Message{Text: "Hello you"}},
	} {
		got, err := email.Paste(test.text, test.html)
		if err != nil {
			t.Fatal(err)
		}
		expect(t, test.name, got, test.want)
	}
}
