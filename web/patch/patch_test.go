package patch_test

import (
	"fmt"
	"html"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/vugu/vugu"

	"bayeslab/web/patch"
)

func element(tag string, children ...*vugu.VGNode) *vugu.VGNode {
	n := &vugu.VGNode{Type: vugu.ElementNode, Data: tag}
	for _, child := range children {
		n.AppendChild(child)
	}
	return n
}

func withContent(tag, text string) *vugu.VGNode {
	n := element(tag)
	n.SetInnerHTML(text)
	return n
}

func changes(tree *patch.Tree, root *vugu.VGNode) *vugu.VGNode {
	return tree.Changes(&vugu.BuildResults{Out: &vugu.BuildOut{Out: []*vugu.VGNode{root}}}).Out.Out[0]
}

// dom stands in for an element of the page.
type dom struct {
	tag, attributes, inner string
	children               []*dom
}

// render does to d what Vugu's renderer does to an element: given no contents, it keeps the old ones.
func (d *dom) render(n *vugu.VGNode) *dom {
	if d.tag != n.Data {
		*d = dom{tag: n.Data}
	}
	d.attributes = fmt.Sprint(n.Attr)
	if n.InnerHTML != nil {
		d.inner, d.children = html.UnescapeString(*n.InnerHTML), nil
	} else if n.FirstChild != nil {
		old := d.children
		d.inner, d.children = "", nil
		for child := n.FirstChild; child != nil; child = child.NextSibling {
			old = append(old, new(dom))
			d.children = append(d.children, old[len(d.children)].render(child))
		}
	}
	return d
}

func (d *dom) String() string { return fmt.Sprint("<", d.tag, d.attributes, d.inner, d.children, ">") }

// randomTree chooses among few things, so that one tree often shares parts with the last.
func randomTree(random *rand.Rand, depth int) *vugu.VGNode {
	n := element([]string{"p", "p", "p", "b"}[random.IntN(4)])
	n.AddAttrInterface("hidden", random.IntN(8) == 0)
	if depth == 0 || random.IntN(4) == 0 {
		n.SetInnerHTML([]string{"a", "a", "<中>"}[random.IntN(3)])
		return n
	}
	for range random.IntN(3) {
		n.AppendChild(randomTree(random, depth-1))
	}
	return n
}

func TestPatchesLeadToTheWholePage(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var tree patch.Tree
	var page dom
	for step := range 20_000 {
		next := randomTree(random, 3)
		want := new(dom).render(next).String()
		if got := page.render(changes(&tree, next)).String(); got != want {
			t.Fatalf("step %d: the page is\n%s\nwant\n%s", step, got, want)
		}
	}
}

func TestHandlersInUnchangedPartsAreTheLatest(t *testing.T) {
	var clicked int
	build := func(n int) *vugu.VGNode {
		button := element("button")
		button.DOMEventHandlerSpecList = []vugu.DOMEventHandlerSpec{{EventType: "click", Func: func(vugu.DOMEvent) { clicked = n }}}
		return element("div", button)
	}
	var tree patch.Tree
	rendered := changes(&tree, build(1)).FirstChild.DOMEventHandlerSpecList[0]
	if changes(&tree, build(2)).FirstChild != nil {
		t.Error("an unchanged button was sent again")
	}
	if rendered.Func(nil); clicked != 2 {
		t.Errorf("the handler of build %d ran", clicked)
	}
}

func TestMarkupIsASCII(t *testing.T) {
	got := *changes(new(patch.Tree), withContent("p", "é中😀")).InnerHTML
	if want := "&#233;&#20013;&#128512;"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func Example() {
	var tree patch.Tree
	for _, answer := range []string{"3", "8"} {
		page := changes(&tree, element("div", withContent("h1", "Draw a digit"), withContent("p", answer)))
		var rewritten []string
		for child := page.FirstChild; child != nil; child = child.NextSibling {
			if child.InnerHTML != nil {
				rewritten = append(rewritten, child.Data)
			}
		}
		fmt.Println(strings.Join(rewritten, " "))
	}
	// Output:
	// h1 p
	// p
}
