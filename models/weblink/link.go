package weblink

import "slices"

// MaxLinks is the most links that are listed for one message.
const MaxLinks = 10_000

// Link is a web link in a message.
type Link struct {
	Text string // what the reader sees: the address itself for a bare one, nothing for a picture
	Host string // where it leads, in lower case
	URL  string // the whole target, out of any gateway's wrapping
}

// To returns a link to href, with no text yet. Its Host is empty if href is not a web address.
func To(href string) (link Link) {
	link.URL, link.Host = unwrap(withoutBreaks(href))
	return link
}

// Distinct drops the repeats from links, in place.
func Distinct(links []Link) []Link {
	if len(links) < 2 {
		return links
	}
	seen := make(map[Link]bool, len(links))
	return slices.DeleteFunc(links, func(link Link) bool {
		isRepeat := seen[link]
		seen[link] = true
		return isRepeat
	})
}
