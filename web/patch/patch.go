// Package patch stands between Vugu's builder and its renderer, and passes on
// only what changed.
//
// Vugu rewrites the whole page on every render. That is too slow to follow a
// pen, and it drops the visitor's text selection. But its renderer leaves the
// contents of an element alone when given that element with no children, so a
// Tree strips the children from every subtree that is as it was.
package patch

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/vugu/vugu"
)

// keepAttribute marks an element whose contents stay in the page when a build
// leaves them out, such as a view that is out of sight.
const keepAttribute = "data-keep"

// Tree remembers what the page shows. The zero Tree knows nothing of the page,
// so its first result holds everything.
type Tree struct{ root node }

// node is what the page shows at one position.
type node struct {
	built    vugu.VGNode
	children []*node
}

// Changes returns what the renderer needs in order to show build.
func (t *Tree) Changes(build *vugu.BuildResults) *vugu.BuildResults {
	root, _ := t.root.update(build.Out.Out[0], build)
	return &vugu.BuildResults{Out: &vugu.BuildOut{Out: []*vugu.VGNode{root}}}
}

// update records next at this position, and returns it less its unchanged contents.
func (n *node) update(next *vugu.VGNode, build *vugu.BuildResults) (patch *vugu.VGNode, changed bool) {
	last := n.built
	n.built = *next
	replaced := last.Type != next.Type || last.Data != next.Data
	if replaced {
		last, n.children = vugu.VGNode{}, nil
	}
	patch = &vugu.VGNode{Type: next.Type, Data: next.Data, Namespace: next.Namespace, Attr: next.Attr}
	patch.DOMEventHandlerSpecList = n.handlers()
	changed = replaced || !slices.Equal(last.Attr, next.Attr) ||
		!slices.EqualFunc(last.DOMEventHandlerSpecList, next.DOMEventHandlerSpecList, sameEvent)
	if !slices.EqualFunc(last.Prop, next.Prop, sameProperty) {
		patch.Prop, changed = next.Prop, true
	}

	children := flatten(nil, next, build)
	switch {
	case len(children) > 0:
		changed = n.updateChildren(patch, children, build) || changed
	case next.Type != vugu.ElementNode || slices.ContainsFunc(next.Attr, isKeep):
	default:
		if n.built.InnerHTML == nil {
			n.built.InnerHTML = new("")
		}
		if last.InnerHTML == nil || *last.InnerHTML != *n.built.InnerHTML {
			patch.InnerHTML, n.children, changed = new(ascii(*n.built.InnerHTML)), nil, true
		}
	}
	return patch, changed
}

// updateChildren gives patch all of its children if any of them changed: the
// renderer finds a child by its position.
func (n *node) updateChildren(patch *vugu.VGNode, children []*vugu.VGNode, build *vugu.BuildResults) (changed bool) {
	changed = len(children) != len(n.children)
	for len(n.children) < len(children) {
		n.children = append(n.children, new(node))
	}
	n.children = slices.Delete(n.children, len(children), len(n.children))
	for i, child := range children {
		var childChanged bool
		children[i], childChanged = n.children[i].update(child, build)
		changed = changed || childChanged
	}
	if changed {
		for _, child := range children {
			patch.AppendChild(child)
		}
	}
	return changed
}

// handlers returns handlers that forward to the latest build, because the
// renderer keeps the old ones of a subtree that it is not shown.
func (n *node) handlers() []vugu.DOMEventHandlerSpec {
	specs := slices.Clone(n.built.DOMEventHandlerSpecList)
	for i := range specs {
		specs[i].Func = func(event vugu.DOMEvent) { n.built.DOMEventHandlerSpecList[i].Func(event) }
	}
	return specs
}

// flatten appends the children of parent as the page will hold them: components
// and templates give way to their contents, and indentation is dropped.
func flatten(nodes []*vugu.VGNode, parent *vugu.VGNode, build *vugu.BuildResults) []*vugu.VGNode {
	for child := parent.FirstChild; child != nil; child = child.NextSibling {
		switch {
		case child.Component != nil:
			nodes = append(nodes, build.ResultFor(child.Component).Out[0])
		case child.IsTemplate():
			nodes = flatten(nodes, child, build)
		case child.Type == vugu.TextNode && strings.HasPrefix(child.Data, "\n") && strings.TrimSpace(child.Data) == "":
		default:
			nodes = append(nodes, child)
		}
	}
	return nodes
}

func isKeep(a vugu.VGAttribute) bool { return a.Key == keepAttribute }

func sameEvent(a, b vugu.DOMEventHandlerSpec) bool { return a.EventType == b.EventType }

func sameProperty(a, b vugu.VGProperty) bool {
	return a.Key == b.Key && slices.Equal(a.JSONVal, b.JSONVal)
}

// ascii writes all other characters as numeric entities, because the renderer
// cuts markup into 16 KiB pieces without regard for UTF-8.
func ascii(markup string) string {
	escaped := make([]byte, 0, len(markup))
	for _, r := range markup {
		if r < utf8.RuneSelf {
			escaped = append(escaped, byte(r))
		} else {
			escaped = append(strconv.AppendInt(append(escaped, "&#"...), int64(r), 10), ';')
		}
	}
	return string(escaped)
}
