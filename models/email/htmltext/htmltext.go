// Package htmltext lays out HTML and its CSS as far as is needed to tell what a
// reader sees: the visible text, the hidden text and the links.
package htmltext

import (
	"bytes"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"bayeslab/models/weblink"
)

const (
	maxOpenElements = 256 // deeper nesting is not tracked, as in browsers
	maxLinkText     = 300 // bytes; a link may wrap half a page
)

// Page is what an HTML document shows.
type Page struct {
	Text, Hidden string
	Links        []weblink.Link
	HasPicture   bool
}

// renderer lays out a page from its tokens, without building a tree.
type renderer struct {
	tokens       *html.Tokenizer
	open         []element // open[0] stands for the window
	rules        sheet
	text, hidden flow
	inLink       bool
	links        []weblink.Link
	hasPicture   bool
}

// Render returns what a whole document shows, in a white window.
func Render(source string) Page { return render(source, white) }

// RenderFragment is Render for a piece that was copied out of a page. That does
// not say what it stood on: a dark theme's text is white.
func RenderFragment(source string) Page { return render(source, unknownColour) }

func render(source string, paper colour) Page {
	r := renderer{
		tokens: html.NewTokenizer(strings.NewReader(source)),
		open:   append(make([]element, 0, 32), element{style: style{ink: black, paper: paper}}),
		rules:  sheet{},
		text:   flow{text: make([]byte, 0, len(source)/2)},
	}
	for {
		switch r.tokens.Next() {
		case html.TextToken:
			r.write(r.tokens.Text())
		case html.StartTagToken, html.SelfClosingTagToken:
			r.start(r.tag())
		case html.EndTagToken:
			r.end(r.tag())
		case html.ErrorToken: // a string can only end
			r.closeDownTo(1)
			return Page{string(r.text.text), string(r.hidden.text), r.links, r.hasPicture}
		}
	}
}

// tag names the current tag, as TagName would with an allocation for each.
func (r *renderer) tag() atom.Atom {
	var buffer [16]byte // longer than any name that matters
	name := buffer[:0]
	for _, b := range bytes.TrimPrefix(r.tokens.Raw()[1:], []byte("/")) {
		if b <= ' ' || b == '/' || b == '>' || len(name) == len(buffer) {
			break
		}
		name = append(name, b|0x20)
	}
	return atom.Lookup(name)
}

func (r *renderer) current() *element { return &r.open[len(r.open)-1] }

func (r *renderer) write(text []byte) {
	switch in := r.current(); {
	case in.tag == atom.Style:
		r.rules.add(string(text))
	case isMachinery(in.tag):
	case in.style.hidesText():
		r.hidden.write(text, false)
		if in.style.removed != on && in.style.tiny != on {
			r.text.separate(wordGap) // unseen, it still takes up room
		}
	default:
		r.hidden.separate(wordGap)
		r.text.write(text, in.style.preformatted == on)
		if !r.inLink && weblink.MayHoldAddress(text) {
			r.links = weblink.AppendWritten(r.links, string(text))
		}
	}
}

func (r *renderer) start(tag atom.Atom) {
	switch tag {
	case atom.Html, atom.Head, atom.Meta:
		return
	case atom.Noscript: // mail runs no scripts, so this shows
		r.tokens.NextIsNotRawText()
	case atom.A, atom.Td, atom.Th, atom.Tr: // these end their unclosed forerunner
		r.close(tag)
	case atom.Li, atom.Option:
		if r.current().tag == tag {
			r.close(tag)
		}
	}
	if gapAround(tag) >= lineGap && r.current().tag == atom.P {
		r.close(atom.P)
	}

	own, href := readAttributes(r.tokens, tag, r.rules)
	opened := element{tag: tag, style: own.inside(r.current().style), textStart: len(r.text.text)}
	r.separate(&opened)
	if opened.style.removed != on {
		switch tag {
		case atom.Br:
			r.text.breakLine()
		case atom.Img:
			r.hasPicture = true
		case atom.A:
			opened.link = weblink.To(href)
		}
	}
	if !isVoid(tag) && (len(r.open) < maxOpenElements || isMachinery(tag)) {
		r.open = append(r.open, opened)
		r.inLink = r.inLink || opened.link.Host != ""
	}
}

func (r *renderer) end(tag atom.Atom) {
	if tag != atom.Body && !r.close(tag) && tag == atom.P {
		r.separate(&element{tag: tag, style: r.current().style}) // a stray </p> makes a paragraph
	}
}

// close closes the innermost element with this tag, and reports whether one was open.
func (r *renderer) close(tag atom.Atom) bool {
	for i := len(r.open) - 1; i > 0 && tableRank(r.open[i].tag) <= tableRank(tag); i-- {
		if r.open[i].tag == tag {
			r.closeDownTo(i)
			return true
		}
	}
	return false
}

func (r *renderer) closeDownTo(depth int) {
	for len(r.open) > depth {
		closed := r.current()
		r.separate(closed)
		if closed.link.Host != "" && len(r.links) < weblink.MaxLinks {
			shown := r.text.text[closed.textStart:]
			closed.link.Text = strings.TrimSpace(strings.ToValidUTF8(string(shown[:min(len(shown), maxLinkText)]), ""))
			r.links, r.inLink = append(r.links, closed.link), false
		}
		r.open = r.open[:len(r.open)-1]
	}
}

// separate puts the gap at either edge of e.
func (r *renderer) separate(e *element) {
	gap := gapAround(e.tag)
	if e.style.removed != on {
		r.text.separate(gap)
	}
	if gap != noGap || e.tag == atom.Br {
		r.hidden.separate(wordGap)
	}
}
