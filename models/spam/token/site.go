package token

import (
	"slices"
	"strings"
	"unicode/utf8"

	"bayeslab/models/weblink"
)

// A link counts only for its site, and an address only for its domain: paths and
// mailbox names are noise, and have no place in a model.
const (
	linkPrefix    = "link:"
	mailboxPrefix = "@"
)

// maxSite is the most bytes in the name of a site that counts.
const maxSite = 2 * maxWord

// commonEndings mark a bare name such as "shop.com" as a site.
var commonEndings = []string{"com", "net", "org", "edu", "gov", "co", "ac", "cn", "uk", "io", "biz"}

// address emits the URL or mail address that starts at start and returns its
// end, or returns start if there is none.
func (s *scanner) address(start int) int {
	if start < s.plainUntil {
		return start
	}
	text := s.text
	end := skip(text, start, ".-_+@")
	s.plainUntil = end
	name := strings.TrimRight(text[start:end], ".-")
	mailbox, dot := strings.LastIndexByte(name, '@'), strings.LastIndexByte(name, '.')
	switch {
	case strings.HasPrefix(text[end:], "://") && len(name) >= 3 && isScheme(name):
		from := end + len("://")
		name = strings.TrimRight(text[from:skip(text, from, ".-_@")], ".-")
		end = from + len(name)
		name = name[strings.LastIndexByte(name, '@')+1:]
	case dot < 0:
		return start
	case mailbox >= 0 && dot > mailbox:
		s.emitSite(mailboxPrefix, name[mailbox+1:], start, start+len(name))
		return start + len(name)
	case isCommonEnding(name[dot+1:]), len(name) > 4 && strings.EqualFold(name[:4], "www."):
		end = start + len(name)
	default:
		return start
	}
	s.emitSite(linkPrefix, name, end-len(name), end)
	if end < len(text) && strings.IndexByte("/?#", text[end]) >= 0 {
		return skip(text, end, "/?#&=%.-_+~:;,@!*$|")
	}
	return end
}

// skip returns the end of the run of ASCII letters, digits and others that starts at at.
func skip(text string, at int, others string) int {
	for ; at < len(text) && text[at] < utf8.RuneSelf; at++ {
		if class := asciiClass[text[at]]; class != letter && class != digit && strings.IndexByte(others, text[at]) < 0 {
			break
		}
	}
	return at
}

func isScheme(name string) bool {
	return strings.EqualFold(name, "http") || strings.EqualFold(name, "https") || strings.EqualFold(name, "ftp")
}

func isCommonEnding(label string) bool {
	return slices.ContainsFunc(commonEndings, func(ending string) bool {
		return len(ending) == len(label) && strings.EqualFold(ending, label)
	})
}

// emitSite yields the token for host, which pairs with nothing. Every numeric host
// is the same site. A site under a shared ending, such as shop.github.io, also
// yields that ending, since a model may know the landlord and not the tenant.
func (s *scanner) emitSite(prefix, host string, start, end int) {
	s.breakPair()
	site := weblink.Site(host)
	isNumeric := weblink.IsNumeric(host)
	if isNumeric {
		site = "0.0.0.0"
	}
	if !strings.Contains(site, ".") || len(site) > maxSite || strings.ContainsFunc(site, func(r rune) bool { return r <= ' ' }) {
		return
	}
	s.countWord(letter)
	s.sendName(prefix, site, Site, start, end)
	if _, ending, _ := strings.Cut(site, "."); !isNumeric && strings.Contains(ending, ".") {
		s.sendName(prefix, ending, Ending, start, end)
	}
	if s.isFull() {
		s.flush()
	}
}

func (s *scanner) sendName(prefix, name string, kind Kind, start, end int) {
	spelled := append(append(s.current(), prefix...), name...)
	s.spelled += len(spelled)
	for i, c := range spelled {
		if 'A' <= c && c <= 'Z' {
			spelled[i] = c | 0x20
		}
	}
	s.send(roll(emptyHash, spelled), spelled, kind, start, end)
}
