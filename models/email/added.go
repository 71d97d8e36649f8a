package email

import (
	"slices"
	"strings"

	"bayeslab/models/email/boilerplate"
)

// Span is a range of bytes in a Message's Subject or Text.
type Span = boilerplate.Span

// Added is where a message has text that its sender did not write: a gateway's
// banner, a mailing list's footer, and their tags. The spans are in order.
type Added struct{ Subject, Text []Span }

func findAdded(msg *Message) (added Added) {
	footer := boilerplate.Footer(msg.Text)
	added.Text = boilerplate.Banners(strings.TrimRight(msg.Text[:footer], " \n"))
	// The receiver's gateway comes after the list, so its banner may stand below the footer.
	if n := len(added.Text); footer == len(msg.Text) && n > 0 && added.Text[n-1].Start > 0 {
		above := msg.Text[:added.Text[n-1].Start]
		if start := boilerplate.Footer(above); start < len(above) && (n == 1 || start >= added.Text[0].End) {
			footer, added.Text = start, added.Text[:n-1]
		}
	}
	list := msg.Text[footer:]
	if list != "" {
		added.Text = append(added.Text, Span{Start: footer, End: len(msg.Text)})
	}
	if msg.Header != nil && msg.Header.IsDiscussion {
		list += msg.Header.ListID
	}
	added.Subject = boilerplate.Tags(msg.Subject, list)
	return added
}

// Own returns the message as its sender wrote it. What was added is blanked with
// spaces, so that offsets hold in both, and the links that stood there are gone.
func (m *Message) Own() *Message {
	if len(m.Added.Subject)+len(m.Added.Text) == 0 {
		return m
	}
	own := *m
	own.Subject, own.Text, own.Added = blank(m.Subject, m.Added.Subject), blank(m.Text, m.Added.Text), Added{}
	own.Links = slices.DeleteFunc(slices.Clone(m.Links), func(link Link) bool {
		return link.Text != "" && slices.ContainsFunc(m.Added.Text, func(s Span) bool {
			return strings.Contains(m.Text[s.Start:s.End], link.Text)
		}) && (len(own.Text) > longText || !strings.Contains(own.Text, link.Text))
	})
	return &own
}

// longText is the size of text past which searching it for every link would take too long.
const longText = 64 << 10

func blank(text string, spans []Span) string {
	if len(spans) == 0 {
		return text
	}
	var blanked strings.Builder
	blanked.Grow(len(text))
	for _, s := range spans {
		blanked.WriteString(text[blanked.Len():s.Start])
		blanked.WriteString(strings.Repeat(" ", s.End-s.Start))
	}
	blanked.WriteString(text[blanked.Len():])
	return blanked.String()
}

// ownText returns the text between what was added at its two ends.
func (m *Message) ownText() string {
	start, end := 0, len(m.Text)
	for _, s := range m.Added.Text {
		if s.Start == 0 {
			start = s.End
		} else {
			end = min(end, s.Start)
		}
	}
	return strings.TrimSpace(m.Text[start:end])
}
