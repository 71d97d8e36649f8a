package htmltext

import (
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"bayeslab/models/weblink"
)

// element is an open HTML element.
type element struct {
	tag       atom.Atom
	style     style        // in effect inside it
	link      weblink.Link // with no Host unless it is one
	textStart int          // how much text came before it
}

// gapAround returns the white space that sets a tag's content apart. Inline and
// unknown tags have none, so a tag inside a word does not split the word.
func gapAround(tag atom.Atom) gap {
	switch tag {
	case atom.P, atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6, atom.Blockquote, atom.Pre, atom.Hr:
		return paragraphGap
	case atom.Div, atom.Table, atom.Tr, atom.Caption, atom.Li, atom.Ul, atom.Ol, atom.Dl, atom.Dt, atom.Dd,
		atom.Center, atom.Form, atom.Fieldset, atom.Address, atom.Article, atom.Aside, atom.Section, atom.Main,
		atom.Header, atom.Footer, atom.Nav, atom.Figure, atom.Figcaption, atom.Details, atom.Summary, atom.Option:
		return lineGap
	case atom.Td, atom.Th, atom.Button, atom.Select, atom.Textarea:
		return wordGap
	}
	return noGap
}

// isVoid reports whether a tag has no content and no end.
func isVoid(tag atom.Atom) bool {
	switch tag {
	case atom.Br, atom.Hr, atom.Img, atom.Input, atom.Meta, atom.Link, atom.Base, atom.Area, atom.Col, atom.Wbr,
		atom.Embed, atom.Param, atom.Source, atom.Track:
		return true
	}
	return false
}

// isMachinery reports whether a tag's content is never meant as the page's text.
func isMachinery(tag atom.Atom) bool {
	switch tag {
	case atom.Style, atom.Script, atom.Title, atom.Iframe, atom.Noembed, atom.Noframes:
		return true
	}
	return false
}

// tableRank orders a table's tags from the outside in; other tags rank 0. A tag
// cannot close anything outside an element that outranks it.
func tableRank(tag atom.Atom) int {
	switch tag {
	case atom.Table:
		return 3
	case atom.Tr:
		return 2
	case atom.Td, atom.Th:
		return 1
	}
	return 0
}

// readAttributes returns the style that the tokenizer's current tag gives
// itself, and its href.
func readAttributes(tokens *html.Tokenizer, tag atom.Atom, rules sheet) (own style, href string) {
	var inline, backdrop style
	var classes, id string
	switch tag {
	case atom.Img: // it has many attributes and no text
		return own, ""
	case atom.A:
		own.ink = unknownColour // links have a colour of their own
	case atom.Pre:
		own.preformatted = on
	case atom.Template:
		own.removed = on
	}
	for more := true; more; {
		var name, value []byte
		switch name, value, more = tokens.TagAttr(); string(name) {
		case "style":
			inline = parseStyle(string(value))
		case "class":
			classes = string(value)
		case "id":
			id = string(value)
		case "href":
			href = string(value)
		case "hidden":
			own.removed = on
		case "color", "text":
			if tag == atom.Font || tag == atom.Body {
				own.set("color", strings.ToLower(string(value)))
			}
		case "size":
			own.tiny = off
		case "bgcolor":
			own.set("background", strings.ToLower(string(value)))
		case "background":
			backdrop.paper = unknownColour
		}
	}
	if len(rules) > 0 {
		own = rules.match(tag.String(), classes, id).over(own)
	}
	return backdrop.over(inline.over(own)), href
}
