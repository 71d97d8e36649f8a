// Package weblink tells where a link really leads: its host, and the site that owns the host.
package weblink

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// MaxLinks is the most links that are listed for one message.
const MaxLinks = 10_000

// Link is a web link in a message.
type Link struct {
	Text string // what the reader sees: the address itself for a bare one, nothing for a picture
	Host string // where it leads, in lower case
}

// Misleading reports whether the link's text names one site and its target is another.
func (l Link) Misleading() bool {
	named := false
	for _, word := range strings.FieldsFunc(l.Text, endsAddress) {
		if host := namedHost(word); host != "" {
			if Site(host) == Site(l.Host) {
				return false
			}
			named = true
		}
	}
	return named
}

// commonEndings tell a bare "paypal.com" from "report.pdf" or "Node.js".
var commonEndings = strings.Fields("com net org gov edu info biz io co me app cn hk tw uk us ca au nz in de fr it es nl eu ru jp kr br")

// namedHost returns the host that a reader would take word for, if any.
func namedHost(word string) string {
	word = strings.ToLower(strings.TrimLeft(word, "('*"))
	if host := Host(word); host != "" || strings.Contains(word, "@") {
		return host
	}
	host := Host("//" + word)
	dot := strings.LastIndexByte(host, '.')
	if dot > 0 && (strings.HasPrefix(host, "www.") || slices.Contains(commonEndings, host[dot+1:])) {
		return host
	}
	return ""
}

// Site returns the part of host that someone registered: its last two labels,
// or three under an ending such as co.uk. The full list of public suffixes
// would outweigh the mail model.
func Site(host string) string {
	labels := strings.Split(host, ".")
	keep := 2
	if n := len(labels); n > 2 && len(labels[n-1]) == 2 {
		switch labels[n-2] {
		case "co", "com", "net", "org", "gov", "edu", "ac", "ne", "or":
			keep = 3
		}
	}
	return strings.Join(labels[max(0, len(labels)-keep):], ".")
}

// Host returns the host to which a browser would take a web address, or "".
// url.Parse refuses much that browsers follow, and spam knows it.
func Host(address string) string {
	scheme, rest, ok := strings.Cut(strings.TrimSpace(address), "//")
	if !ok || scheme != "" && !strings.EqualFold(scheme, "http:") && !strings.EqualFold(scheme, "https:") {
		return ""
	}
	host := rest
	if end := strings.IndexAny(rest, `/\?#`); end >= 0 {
		host = rest[:end]
	}
	host = unescape(host[strings.LastIndexByte(host, '@')+1:]) // http://bank.com@thief.net
	if end := strings.IndexFunc(host, endsHost); end >= 0 {
		host = host[:end]
	}
	host = strings.ToLower(strings.Trim(host, ".-"))
	// Outlook wraps every link that it delivers in one of its own.
	if strings.HasSuffix(host, ".safelinks.protection.outlook.com") {
		_, target, _ := strings.Cut(rest, "?url=")
		if target = strings.ToLower(unescape(target)); target != "" && !strings.Contains(target, ".safelinks.") {
			return Host(target)
		}
	}
	return host
}

// unescape decodes %XX, for which net/url is too heavy a download.
func unescape(text string) string {
	if !strings.Contains(text, "%") {
		return text
	}
	var plain []byte
	for i := 0; i < len(text); i++ {
		b := text[i]
		if b == '%' && i+2 < len(text) {
			if code, err := strconv.ParseUint(text[i+1:i+3], 16, 8); err == nil {
				b, i = byte(code), i+2
			}
		}
		plain = append(plain, b)
	}
	return string(plain)
}

func endsHost(r rune) bool {
	return r != '.' && r != '-' && r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r)
}

// endsAddress reports whether r ends an address in running text. Chinese puts no space after one.
func endsAddress(r rune) bool {
	return r <= ' ' || r == '<' || r == '>' || r == '"' || r == '[' || r == ']' || r == '\u00a0' || r >= '\u2000'
}

// AppendWritten appends the addresses written out in text, which clients make clickable.
func AppendWritten(links []Link, text string) []Link {
	// Every address has a dot in its host, and dots are quick to find.
	for from := 0; ; {
		dot := strings.IndexByte(text[from:], '.')
		if dot < 0 || len(links) >= MaxLinks {
			return links
		}
		dot += from
		start := addressStart(text[from:dot])
		if start < 0 {
			from = dot + 1
			continue
		}
		address := text[from+start:]
		if end := strings.IndexFunc(address, endsAddress); end >= 0 {
			address = address[:end]
		}
		from += start + len(address)
		address = strings.TrimRight(address, ".,;:!?)'*")
		host := Host(address)
		if host == "" {
			host = Host("//" + address)
		}
		if strings.Contains(host, ".") {
			links = append(links, Link{Text: address, Host: host})
		}
	}
}

// addressStart returns where "http://label", "https://label" or "www" starts at
// the end of text, or -1.
func addressStart(text string) int {
	label := len(text)
	for label > 0 && isLabelByte(text[label-1]) {
		label--
	}
	if label > 0 && text[label-1] == '/' {
		for _, scheme := range []string{"http://", "https://"} {
			if start := label - len(scheme); start >= 0 && strings.EqualFold(text[start:label], scheme) {
				return start
			}
		}
	}
	if len(text)-label == len("www") && strings.EqualFold(text[label:], "www") {
		return label
	}
	return -1
}

func isLabelByte(b byte) bool {
	return 'a' <= b|0x20 && b|0x20 <= 'z' || '0' <= b && b <= '9' || b == '-' || b == '_' || b == '%' || b == '@'
}

// Distinct drops the repeats from links, in place.
func Distinct(links []Link) []Link {
	seen := map[Link]bool{}
	return slices.DeleteFunc(links, func(link Link) bool {
		isRepeat := seen[link]
		seen[link] = true
		return isRepeat
	})
}
