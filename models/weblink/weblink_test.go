package weblink_test

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/idna"
	"golang.org/x/net/publicsuffix"
	"pgregory.net/rapid"

	"bayeslab/models/weblink"
)

func TestHost(t *testing.T) {
	for want, hrefs := range map[string][]string{
		"thief.example": {
			"https://Thief.example:8080/a", "http:thief.example/", `https:\\thief.example\x`, "HTTP:/thief.example", "http:////thief.example?a",
			"//thief.example", `/\thief.example`, " ht\ntp://thi\tef.example.", "http://bank.example:pw@x@thief.example",
			`http://thief.example\@bank.example`, "http://thief.example#@bank.example", "http://%74hief%2Eexample", "http://ｔｈｉｅｆ。exam\u00adple",
		},
		"bank.example&a=1.thief.example": {"http://bank.example&a=1.thief.example"},
		"bank.example∕a.thief.example":   {"http://bank.example∕a.thief.example"},
		"192.0.2.1":                      {"http://192.0.2.1.", "http://3221225985", "http://0xC0000201", "http://0300.0.02.1", "http://192.513", "http://0xc0.0x.513"},
		"[2001:db8::1]":                  {"http://[2001:DB8::1]:80/"},
		"":                               {"", "mailto:a@b.example", "/page", "thief.example", "javascript://thief.example", "http://"},
	} {
		for _, href := range hrefs {
			if got := weblink.Host(href); got != want {
				t.Errorf("%q: got %q, want %q", href, got, want)
			}
		}
	}
}

func TestIsNumeric(t *testing.T) {
	for host, want := range map[string]bool{"192.0.2.1": true, "0xC0000201": true, "[::1]": true, "163.com": false, "a.0xg": false, "": false} {
		if weblink.IsNumeric(host) != want {
			t.Errorf("%q: want %v", host, want)
		}
	}
}

func TestSiteAgreesWithThePublicSuffixList(t *testing.T) {
	for suffix := range strings.FieldsSeq(`com de io co ne.jp co.uk com.cn com.br gob.mx gouv.fr gov.au go.id nhs.uk ac.nz
		github.io pages.dev web.app blogspot.com uk.com`) {
		for _, host := range []string{"shop." + suffix, "a.b.shop." + suffix} {
			want, err := publicsuffix.EffectiveTLDPlusOne(host)
			if got := weblink.Site(host); err != nil || got != want || weblink.Site(strings.ToUpper(host)) != strings.ToUpper(want) {
				t.Errorf("%s: got %s, want %s (%v)", host, got, want, err)
			}
		}
	}
	for _, host := range []string{"192.0.2.1", "localhost", "co.uk", ""} {
		if got := weblink.Site(host); got != host {
			t.Errorf("%s: got %s", host, got)
		}
	}
	if n := testing.AllocsPerRun(10, func() { weblink.Site("WWW.Shop.Co.UK") }); n > 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestGatewaysAreUnwrapped(t *testing.T) {
	const target, escaped = "https://my-shop.example/A_b", "https%3A%2F%2Fmy-shop.example%2FA_b"
	for _, href := range []string{
		"https://eur01.safelinks.protection.outlook.com/?data=1&url=" + escaped + "&reserved=0",
		"https://urldefense.proofpoint.com/v1/url?u=" + target + "&k=1",
		"https://urldefense.proofpoint.com/v2/url?u=https-3A__my-2Dshop.example_A-5Fb&d=1",
		"https://urldefense.com/v3/__" + target + "__;!!abc$",
		"https://link.edgepilot.com/s/1/2?u=" + target,
		"https://linkprotect.cudasvc.com/url?a=" + escaped + "&c=1",
		"https://secure-web.cisco.com/1abc/" + escaped,
		"https://urldefense.com/v3/__https://www.google.com/url?q=" + escaped + "__;!!abc$",
	} {
		if got := weblink.To(href); got.URL != target || got.Host != "my-shop.example" {
			t.Errorf("%s: got %v", href, got)
		}
	}
	for _, href := range []string{
		"https://noturldefense.com/v3/__" + target,
		"https://urldefense.com.thief.example/v3/__" + target,
		"https://sites.google.com/view/thief?q=" + escaped,
		"https://script.google.com/macros/url?q=" + escaped,
		"https://link.edgepilot.com/s/1/2",
	} {
		if got := weblink.To(href); got.URL != href {
			t.Errorf("%s: got %v", href, got)
		}
	}
}

func TestNamed(t *testing.T) {
	for text, want := range map[string]string{
		"https://www.bank.com/login":           "www.bank.com",
		"Sign in at Bank.com. Or (bank.co.uk)": "bank.com bank.co.uk",
		"请登录www.bank.cn查看":                     "www.bank.cn",
		"report.pdf, Node.js, ASP.NET or v1.2": "",
		"help@bank.com":                        "",
		".":                                    "",
	} {
		if got := weblink.Named(text); !slices.Equal(got, strings.Fields(want)) {
			t.Errorf("%s: got %q", text, got)
		}
	}
}

func TestUnicodeUndoesPunycode(t *testing.T) {
	letters := rapid.RuneFrom([]rune("abz09-éаор中文😀"))
	rapid.Check(t, func(t *rapid.T) {
		host := rapid.StringOfN(letters, 1, 10, -1).Draw(t, "label") + ".example"
		if encoded, err := idna.Punycode.ToASCII(host); err != nil || weblink.Unicode(encoded) != host {
			t.Errorf("%s is read as %s (%v)", encoded, weblink.Unicode(encoded), err)
		}
	})
}

func FuzzLinks(f *testing.F) {
	f.Add("see (http://a@xn--80ak6aa92e.com:1/x), www.b.co.uk; https://urldefense.com/v3/__http:0x1.2__;")
	f.Fuzz(func(t *testing.T, text string) {
		weblink.Named(text)
		for _, link := range append(weblink.AppendWritten(nil, text), weblink.To(text)) {
			if weblink.Unicode(link.Host); !strings.HasSuffix(link.Host, weblink.Site(link.Host)) || weblink.Host(link.URL) != link.Host {
				t.Errorf("got %q", link)
			}
		}
	})
}
