package htmltext

import (
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// IsHTML reports whether text that came with no label is a page's source, and
// not prose such as "<ann@example.com> wrote" or "<style> tags are stripped".
func IsHTML(text string) bool { return opensAsPage(text) || endsAsPage(text) }

func opensAsPage(text string) bool {
	if !strings.HasPrefix(text, "<") {
		return false
	}
	tokens := html.NewTokenizer(strings.NewReader(text))
	switch tokens.Next() {
	case html.DoctypeToken:
		return true
	case html.CommentToken: // <?xml ...?> is one too
		return strings.Contains(text[len(tokens.Raw()):], "<")
	case html.StartTagToken, html.SelfClosingTagToken:
		rest := text[len(tokens.Raw()):]
		name, hasAttributes := tokens.TagName()
		tag := atom.Lookup(name)
		if isMachinery(tag) || tag == atom.Template { // left open, it would swallow the text
			return strings.Contains(strings.ToLower(rest), "</"+tag.String())
		}
		isSpokenOf := !hasAttributes && tag != atom.Html && strings.HasPrefix(rest, " ") && !strings.Contains(rest, "</")
		return tag != 0 && !isSpokenOf
	}
	return false
}

// endsAsPage reports whether text closes a page, and closes or opens something before that.
func endsAsPage(text string) bool {
	before := max(0, len(text)-len("</html>"))
	end := strings.ToLower(text[before:])
	return (end == "</html>" || end == "</body>") && strings.Contains(text[:before], "<")
}
