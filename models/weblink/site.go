package weblink

import "strings"

// Site returns the part of host that one party owns: its last two labels, or
// three under a country's registry, as in shop.co.uk, or under a service that
// gives its users a name each, as in shop.github.io. A numeric host is its own
// site. The result is the end of host, in the same case.
//
// The full Public Suffix List would add over 50 kB to the page's download.
func Site(host string) string {
	last := strings.LastIndexByte(host, '.')
	if last < 0 || IsNumeric(host) {
		return host
	}
	start := strings.LastIndexByte(host[:last], '.')
	if start > 0 && isPublicSuffix(host[start+1:]) {
		start = strings.LastIndexByte(host[:start], '.')
	}
	return host[start+1:]
}

// isPublicSuffix reports whether anyone can have a name under these two labels.
func isPublicSuffix(suffix string) bool {
	var buffer [24]byte // longer than any below
	if len(suffix) > len(buffer) {
		return false
	}
	lower := buffer[:len(suffix)]
	for i := range lower {
		lower[i] = suffix[i] | 0x20 // leaves '.', '-' and digits as they are
	}
	if dot := len(lower) - len(".uk"); dot > 0 && lower[dot] == '.' {
		switch string(lower[:dot]) {
		case "ac", "ad", "biz", "cn", "co", "com", "ed", "edu", "gen", "go", "gob", "gouv", "gov", "govt", "gr", "gv", "id", "in",
			"io", "lg", "ltd", "me", "mil", "my", "ne", "net", "nhs", "nom", "or", "org", "plc", "police", "sch", "uk":
			return true
		}
	}
	switch string(lower) {
	case "appspot.com", "azurewebsites.net", "blogspot.com", "cloudfront.net", "ddns.net", "duckdns.org", "eu.org",
		"firebaseapp.com", "fly.dev", "github.io", "gitlab.io", "glitch.me", "herokuapp.com", "myshopify.com",
		"netlify.app", "ngrok-free.app", "ngrok.io", "notion.site", "onrender.com", "pages.dev", "r2.dev", "repl.co",
		"replit.app", "sa.com", "ru.com", "trycloudflare.com", "uk.com", "us.com", "vercel.app", "web.app", "webflow.io",
		"wixsite.com", "workers.dev", "za.com":
		return true
	}
	return false
}
