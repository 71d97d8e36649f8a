package email_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"bayeslab/models/email"
)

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
