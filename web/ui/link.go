package ui

import (
	"maps"
	"net/url"
	"slices"
	"strings"

	"bayeslab/models/say"
)

// Link is the state of a view as the page's address holds it: #digits?model=pixels.
// It lies in the fragment, which is never sent to a server. Mail must not enter it.
type Link map[string]string

// Linked is a view whose state a reload, Back or a pasted link restores.
type Linked interface {
	// Link returns the view's state, less whatever is as a visitor first sees it.
	Link() Link
	// Follow puts the view in that state. What the link leaves out goes back to its default, and so does
	// what is wrong with it, which the error names. It may be called before the view is first built.
	Follow(link Link) error
}

// ParseLink reads what follows the question mark.
func ParseLink(query string) Link {
	link := Link{}
	for field := range strings.SplitSeq(query, "&") {
		name, value, _ := strings.Cut(field, "=")
		if plain, err := url.PathUnescape(value); err == nil {
			value = plain
		}
		if name != "" {
			link[name] = value
		}
	}
	return link
}

// String writes what ParseLink reads.
func (l Link) String() string {
	var fields []string
	for _, name := range slices.Sorted(maps.Keys(l)) {
		fields = append(fields, name+"="+strings.ReplaceAll(url.PathEscape(l[name]), "&", "%26"))
	}
	return strings.Join(fields, "&")
}

// Set adds a value unless it is the default.
func (l Link) Set(name, value, byDefault string) {
	if value != byDefault {
		l[name] = value
	}
}

// OneOf returns a value that must be among options, of which the first is the default.
func (l Link) OneOf(name string, options []string) (string, error) {
	value, given := l[name]
	switch {
	case !given:
		return options[0], nil
	case !slices.Contains(options, value):
		return options[0], l.Wrong(name)
	}
	return value, nil
}

// Wrong returns the error for a value that makes no sense.
func (l Link) Wrong(name string) error {
	return say.Error("ui:wrong-value", name, Shorten(l[name], 30))
}
