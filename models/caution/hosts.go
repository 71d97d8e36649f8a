package caution

import (
	"slices"
	"strings"
	"unicode"

	"bayeslab/models/email"
	"bayeslab/models/weblink"
)

const borrowedFact = "caution:borrowed"

func (a *Assessment) checkHosts(msg *email.Message, from origin, said cue) {
	var lastHost string
	for _, link := range msg.Links {
		if front := falseFront(link); front != "" {
			a.warn(BorrowedName, borrowedFact, front, weblink.Site(link.Host))
		}
		if link.Host != lastHost {
			a.checkHost(link.Host, from, said&bulk != 0)
			lastHost = link.Host
		}
	}
}

// checkHost warns of a host that hides whose it is.
func (a *Assessment) checkHost(host string, from origin, isBulk bool) {
	sender := from.site
	if weblink.IsNumeric(host) {
		if !isPrivate(host) {
			a.warn(NumericHost, "caution:numeric", host)
		}
		return
	}
	site := weblink.Site(host)
	if worn := wornName(host, site, sender, isBulk); worn != "" && (!from.isConfirmed || ownName(worn) != ownName(sender)) {
		a.warn(BorrowedName, borrowedFact, worn, site)
	}
	if name := imitated(site); name != "" {
		a.warn(LookAlike, "caution:link-imitates", site, name)
	} else if resembles(ownName(site), ownName(sender)) {
		a.warn(LookAlike, "caution:link-resembles", site, sender)
	} else if passesForLatin(ownName(weblink.Unicode(site))) {
		a.warn(LookAlike, "caution:foreign-letters", weblink.Unicode(site))
	}
}

// siteEndings make the front of a host read as a whole site: bank.com.thief.net.
var siteEndings = strings.Fields(".com. .org. .net. .gov. .edu. .co.uk. .example. .com- .gov-")

// wornName returns another site's name that host displays, or "".
func wornName(host, site, sender string, isBulk bool) string {
	if isRelay(site) || site == "com.com" { // CNET's
		return ""
	}
	front := host[:min(len(host), len(host)-len(site)+len("com-"))]
	for _, ending := range siteEndings {
		if at := strings.Index(front, ending); at > 0 && at < len(host)-len(site) {
			return weblink.Site(host[:at+len(ending)-1])
		}
	}
	if sender != "" && site != sender && strings.Contains(host, sender+".") {
		return sender
	}
	words := strings.FieldsFunc(host, func(r rune) bool { return r == '.' || r == '-' })
	hasLure := slices.ContainsFunc(words, isLure)
	if !hasLure && (isBulk || siteShape(site) != oddSite) {
		return ""
	}
	for _, word := range words {
		if b := brandNamed(word); b != nil && !b.owns(site) && (hasLure || !slices.Contains(everyday, word) || strings.HasPrefix(host, word+".")) {
			return word
		}
	}
	if name := ownName(sender); hasLure && site != sender && len(name) > 3 && name != ownName(site) && strings.Contains(ownName(site), name) {
		return name
	}
	return ""
}

// passesForLatin reports whether a name has Greek or Cyrillic letters, and yet
// reads as Latin: it has Latin letters too, or only ones that are shaped like them.
func passesForLatin(name string) bool {
	const shapedAsLatin = "аеорсухіјѕԁһӏԛԝοαινρυ"
	isForeign := func(r rune) bool {
		return unicode.In(r, unicode.Cyrillic, unicode.Greek) || 'ɐ' <= r && r <= 'ʯ' || r == 'ı'
	}
	return strings.ContainsFunc(name, isForeign) &&
		(strings.ContainsFunc(name, func(r rune) bool { return 'a' <= r && r <= 'z' }) || strings.Trim(name, shapedAsLatin+"-") == "")
}

// isPrivate reports whether a numeric host is on the reader's own network, as a router is.
func isPrivate(host string) bool {
	return hasAny(host, []string{"10.", "127.", "192.168.", "172.16."}, strings.HasPrefix)
}

// falseFront returns the site that stands before an @ in a link, where a browser ignores it, or "".
func falseFront(link email.Link) string {
	_, rest, _ := strings.Cut(link.URL, "//")
	authority, _, _ := strings.Cut(rest, "/")
	if front, _, found := strings.Cut(authority, "@"); found && strings.Contains(front, ".") && !strings.Contains(front, "?") {
		return front
	}
	return ""
}
