package email

import (
	"cmp"
	"strings"
)

// maxTrace is the most trace fields that are kept. The receiver's own are at the top.
const maxTrace = 64

// Header is what only a message's source tells: the way that it came.
type Header struct {
	// Trace holds the Received, Authentication-Results and Received-SPF fields,
	// top first. Each server adds its own above the rest, so those below the
	// receiver's are the sender's word, and may be forged.
	Trace          []Field
	ReturnPath     string // the address for bounces
	ListID         string // the mailing list or campaign, if it names one
	IsDiscussion   bool   // it came through a list to which members can write
	HasUnsubscribe bool
}

// Field is a header field, with its name in lower case and its value on one line.
type Field struct{ Name, Value string }

// Hop returns the machines that a Received field names, in lower case: the one
// that handed the message over, as it called itself, and the one that took it.
func (f Field) Hop() (from, by string) {
	clauses, _, _ := strings.Cut(strings.ToLower(withoutComments(f.Value)), ";")
	previous := ""
	for word := range strings.FieldsSeq(clauses) {
		switch previous {
		case "from":
			from, word = cmp.Or(from, word), ""
		case "by":
			return from, word
		}
		previous = word
	}
	return from, ""
}

// withoutComments blanks what stands in brackets, which may nest.
func withoutComments(value string) string {
	depth := 0
	return strings.Map(func(r rune) rune {
		switch {
		case r == '(':
			depth++
		case r == ')' && depth > 0:
			depth--
		case depth == 0:
			return r
		}
		return ' '
	}, value)
}

// note keeps a field if it is one that a Header holds.
func (h *Header) note(name, value []byte) {
	text := func() string { return fieldText(unfold(value), "") }
	trace := func(name string) {
		if h.Trace == nil {
			h.Trace = make([]Field, 0, 8)
		}
		if len(h.Trace) < maxTrace {
			h.Trace = append(h.Trace, Field{name, text()})
		}
	}
	switch string(name) {
	case "received":
		trace("received")
	case "received-spf":
		trace("received-spf")
	case "authentication-results":
		trace("authentication-results")
	case "return-path":
		h.ReturnPath = cmp.Or(h.ReturnPath, strings.Trim(text(), "<>"))
	case "list-id":
		h.ListID = text()
	case "list-post", "mailing-list", "x-mailing-list", "x-beenthere":
		h.IsDiscussion = true
	case "list-unsubscribe":
		h.HasUnsubscribe = true
	}
}
