package weblink

import (
	"bytes"
	"slices"
	"strings"
)

// endsAddress reports whether r ends an address in running text. Chinese puts no
// space after one. A character that only looks like a slash does not end it.
func endsAddress(r rune) bool {
	return r <= ' ' || r == '<' || r == '>' || r == '"' || r == '[' || r == ']' || r == '\u00a0' || r >= '\u2000' && r != '\u2044' && r != '\u2215'
}

// MayHoldAddress is a quick test of whether text is worth giving to AppendWritten:
// it has a dot with no space after it.
func MayHoldAddress(text []byte) bool {
	for {
		dot := bytes.IndexByte(text, '.')
		if dot < 0 || dot == len(text)-1 {
			return false
		}
		if text = text[dot+1:]; text[0] > ' ' {
			return true
		}
	}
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
		address = trimWritten(address)
		if link := To(withScheme(address)); strings.Contains(link.Host, ".") {
			link.Text = address
			links = append(links, link)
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

// trimWritten takes the sentence's punctuation off an address: from its end, or
// from straight after the host, as in "(www.shop.example)and".
func trimWritten(address string) string {
	authority := 0
	if slashes := strings.Index(address, "//"); slashes >= 0 {
		authority = slashes + len("//")
	}
	host, _, _ := strings.Cut(address[authority:], "/")
	if end := strings.IndexAny(host, ",;!()'*"); end >= 0 && !strings.Contains(host[end:], "@") {
		address = address[:authority+end]
	}
	return strings.TrimRight(address, ".,;:!?)'*-")
}

func withScheme(address string) string {
	if afterScheme(address) == "" {
		return "http://" + address
	}
	return address
}

// Named returns the hosts that a reader would take text, a link's words, to name.
func Named(text string) (hosts []string) {
	if !strings.Contains(text, ".") {
		return nil
	}
	for word := range strings.FieldsFuncSeq(text, endsAddress) {
		word = strings.TrimLeft(word, "('*")
		if !strings.Contains(word, ".") {
			continue
		}
		word = trimWritten(word)
		if host := To(withScheme(word)).Host; host != "" && (afterScheme(word) != "" || !strings.Contains(word, "@") && isBareSite(host)) {
			hosts = append(hosts, host)
		}
	}
	return hosts
}

var (
	// commonEndings tell a bare "paypal.com" from "report.pdf" or "Node.js".
	commonEndings = strings.Fields("com net org gov edu info biz io co me app cn hk tw uk us ca au nz in de fr it es nl eu ru jp kr br example test")
	// products are spelled like sites.
	products = strings.Fields("asp.net ado.net vb.net ml.net c.net socket.io")
)

func isBareSite(host string) bool {
	dot := strings.LastIndexByte(host, '.')
	return strings.HasPrefix(host, "www.") || dot > 0 && slices.Contains(commonEndings, host[dot+1:]) && !slices.Contains(products, host)
}
