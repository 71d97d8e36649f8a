package htmltext_test

import (
	"testing"
	"unicode/utf8"

	"bayeslab/models/email/htmltext"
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
	{`<body bgcolor=Navy text=white>a <font color=navy>x</font>`, "a", "x"},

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

func TestRender(t *testing.T) {
	for _, test := range pages {
		if !htmltext.IsHTML(test.html) {
			t.Errorf("%s is not taken for HTML", test.html)
		}
		if got := htmltext.Render(test.html); got.Text != test.text || got.Hidden != test.hidden {
			t.Errorf("%s: shows %q and hides %q, want %q and %q", test.html, got.Text, got.Hidden, test.text, test.hidden)
		}
	}
}

func FuzzRender(f *testing.F) {
	for _, test := range pages {
		f.Add(test.html)
	}
	f.Fuzz(func(t *testing.T, source string) {
		if page := htmltext.Render(source); utf8.ValidString(source) && !utf8.ValidString(page.Text+page.Hidden) {
			t.Errorf("not UTF-8: %+v", page)
		}
	})
}
