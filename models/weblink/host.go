// Package weblink tells where a link really leads: the host to which a browser
// would go, and the site that owns that host.
//
//	weblink.Host(`https://bank.example@Login.thief.co.uk\`) // login.thief.co.uk
//	weblink.Site("login.thief.co.uk")                       // thief.co.uk
package weblink

import (
	"fmt"
	"net/url"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"bayeslab/models/normal"
)

// Host returns the host, in lower case, to which a browser would take a web
// address, or "" if href is none. It follows the WHATWG URL standard, since
// url.Parse refuses much that browsers follow, and spam knows it.
func Host(href string) string {
	host, _ := split(withoutBreaks(href))
	return host
}

// split returns href's host, and the path, query and fragment that follow it.
func split(href string) (host, rest string) {
	host = afterScheme(href)
	if end := plainLength(host); end == len(host) || host[end] == '/' { // as nearly all are
		return canonical(host[:end]), host[end:]
	}
	if end := strings.IndexAny(host, `/\?#`); end >= 0 {
		host, rest = host[:end], host[end:]
	}
	host = host[strings.LastIndexByte(host, '@')+1:] // http://bank.example@thief.example
	if end := strings.IndexByte(host, ']'); end > 0 && host[0] == '[' && strings.Contains(host[:end], ":") {
		return strings.ToLower(host[:end+1]), rest // IPv6
	}
	host = fold(unescape(host))
	if end := strings.IndexFunc(host, isForbidden); end >= 0 {
		host = host[:end]
	}
	return canonical(host), rest
}

// plainLength returns how much of text's start needs no mapping.
func plainLength(text string) (n int) {
	for n < len(text) && (text[n]-'a' < 26 || text[n]-'0' < 10 || text[n] == '.' || text[n] == '-') {
		n++
	}
	return n
}

func canonical(host string) string {
	if host = strings.TrimFunc(host, func(r rune) bool { return r == '.' || r == ',' || r == '!' }); IsNumeric(host) {
		return dotted(host)
	}
	return host
}

// withoutBreaks drops what browsers ignore: space around an address, and tabs and line ends within it.
func withoutBreaks(href string) string {
	href = strings.TrimFunc(href, func(r rune) bool { return r <= ' ' })
	for _, ignored := range [...]string{"\t", "\n", "\r"} {
		href = strings.ReplaceAll(href, ignored, "")
	}
	return href
}

// afterScheme returns href from its authority on. After http: any number of
// slashes will do, none included, and they may lean either way.
func afterScheme(href string) string {
	for _, scheme := range [...]string{"https:", "http:"} {
		if hasPrefixFold(href, scheme) {
			return strings.TrimLeft(href[len(scheme):], `/\`)
		}
	}
	if rest := strings.TrimLeft(href, `/\`); len(href)-len(rest) >= len("//") {
		return rest
	}
	return ""
}

func hasPrefixFold(text, prefix string) bool {
	return len(text) >= len(prefix) && strings.EqualFold(text[:len(prefix)], prefix)
}

// unescape decodes %XX, and leaves text with a stray % as it is.
func unescape(text string) string {
	if plain, err := url.PathUnescape(text); err == nil {
		return strings.ToValidUTF8(plain, string(utf8.RuneError))
	}
	return text
}

// fold maps a host's letters as browsers do: ＢＡＮＫ。com is bank.com, and invisible characters go.
func fold(host string) string {
	if !strings.ContainsFunc(host, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return strings.ToLower(host)
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r == '。':
			return '.'
		case unicode.Is(unicode.Cf, r):
			return -1
		}
		return unicode.ToLower(r)
	}, normal.NFKC(host))
}

// isForbidden reports whether r cannot be in a host. Much can: the host
// bank.example&id=1.thief.example belongs to thief.example.
func isForbidden(r rune) bool {
	return r <= ' ' || (r < 'a' || r == '|') && strings.ContainsRune(`:#%/<>?@[\]^|"`, r)
}

// IsNumeric reports whether host is a machine's number rather than a name: IPv6
// in brackets, or IPv4 in any form, such as 192.0.2.1, 0xc0.0.513 or 3221225985.
func IsNumeric(host string) bool {
	last := host[strings.LastIndexByte(host, '.')+1:]
	switch {
	case last == "":
		return false
	case hasPrefixFold(last, "0x"):
		return strings.TrimLeft(last[2:], "0123456789abcdefABCDEF") == ""
	}
	return host[0] == '[' || last[0] <= '9' && strings.TrimLeft(last, "0123456789") == ""
}

// dotted writes an IPv4 host as four decimal bytes. Each part is decimal, octal
// or hexadecimal, and the last fills all the bytes that are left. A host that
// is out of range stays as it is.
func dotted(host string) string {
	parts := strings.SplitN(host, ".", 4)
	var address uint64
	for i, part := range parts {
		bits := 8
		if i == len(parts)-1 {
			bits = 32 - 8*i
		}
		value, err := strconv.ParseUint(part, 0, bits)
		if err != nil && part != "0x" {
			return host
		}
		address = address<<bits | value
	}
	return fmt.Sprintf("%d.%d.%d.%d", byte(address>>24), byte(address>>16), byte(address>>8), byte(address))
}
