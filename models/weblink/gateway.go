package weblink

import (
	"cmp"
	"strings"
)

// A gateway is a service that replaces each link in the mail that it delivers
// with one to itself.
type gateway struct {
	domain string
	target func(rest string) string // finds the original link in what follows the host
}

var gateways = []gateway{
	{"safelinks.protection.outlook.com", parameter("url")},
	{"safelinks.protection.office365.us", parameter("url")},
	{"urldefense.com", proofpointTarget},
	{"urldefense.us", proofpointTarget},
	{"urldefense.proofpoint.com", proofpointTarget},
	{"link.edgepilot.com", parameter("u")},
	{"linkprotect.cudasvc.com", parameter("a")},
	{"trendmicro.com", under("/wis/clicktime/", parameter("url"))},
	{"google.com", under("/url?", parameter("q", "url"))},
	{"secure-web.cisco.com", func(rest string) string { return unescape(rest[strings.LastIndexByte(rest, '/')+1:]) }},
	// These keep the link to themselves, and name only its site.
	{"mimecast.com", under("/s/", siteIn("domain"))},
	{"mimecastprotect.com", siteIn("domain")},
	{"protection.sophos.com", siteIn("d")},
}

// unwrap returns the address that href stands for, once out of all gateways, and its host.
func unwrap(href string) (target, host string) {
	const mostLayers = 8 // each reply between two firms may add one
	host, rest := split(href)
	for range mostLayers {
		inner := withoutBreaks(wrappedIn(host, rest))
		innerHost, innerRest := split(inner)
		if innerHost == "" {
			break
		}
		href, host, rest = inner, innerHost, innerRest
	}
	return href, host
}

func wrappedIn(host, rest string) string {
	for _, g := range gateways {
		if above, ok := strings.CutSuffix(host, g.domain); ok && (above == "" || strings.HasSuffix(above, ".")) {
			return g.target(rest)
		}
	}
	return ""
}

// parameter returns a function that finds the first of these query parameters that is set.
func parameter(names ...string) func(rest string) string {
	return func(rest string) (value string) {
		rest, _, _ = strings.Cut(rest, "#")
		_, query, _ := strings.Cut(rest, "?")
		for _, name := range names {
			_, found, _ := strings.Cut("&"+query, "&"+name+"=")
			found, _, _ = strings.Cut(found, "&")
			value = cmp.Or(value, found)
		}
		return unescape(value)
	}
}

// under limits target to the addresses that start with path.
func under(path string, target func(rest string) string) func(rest string) string {
	return func(rest string) string {
		if !strings.HasPrefix(rest, path) {
			return ""
		}
		return target(rest)
	}
}

func siteIn(name string) func(rest string) string {
	return func(rest string) string { return "https://" + parameter(name)(rest) }
}

// proofpointTarget reads the three versions of Proofpoint's URL Defense. In the
// third a star stands for some of the path's punctuation, and is left so.
func proofpointTarget(rest string) string {
	if wrapped, ok := strings.CutPrefix(rest, "/v3/__"); ok {
		target, _, _ := strings.Cut(wrapped, "__;")
		return target
	}
	target := parameter("u")(rest)
	if strings.HasPrefix(rest, "/v2/") {
		return unescape(strings.ReplaceAll(strings.ReplaceAll(target, "-", "%"), "_", "/"))
	}
	return target
}
