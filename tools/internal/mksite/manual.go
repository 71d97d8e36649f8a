package main

import (
	"bytes"
	"fmt"
	"html"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

const manualDir = "manual/"

var markdown = goldmark.New(goldmark.WithExtensions(extension.Table), goldmark.WithParserOptions(parser.WithAutoHeadingID()))

// manual is the project's docs as pages of the site, so that they are there wherever it is hosted.
type manual struct {
	*bundle
	docs   []string // by path in the project
	source string   // the repository's URL, or ""
}

func addManual(b *bundle, source string) error {
	m := manual{bundle: b, source: source}
	for _, pattern := range []string{"*.md", "docs/*.md"} {
		docs, err := filepath.Glob(pattern)
		if err != nil {
			return err
		}
		m.docs = append(m.docs, docs...)
	}
	style, err := join([]string{"web/page.css", staticDir + "manual.css"})
	if err != nil {
		return err
	}
	m.add("style.css", style)
	for _, doc := range m.docs {
		if err := m.addPage(filepath.ToSlash(doc)); err != nil {
			return fmt.Errorf("%s: %w", doc, err)
		}
	}
	return nil
}

func (m manual) add(name string, content []byte) {
	m.files[manualDir+name], m.onDemand[manualDir+name] = content, true
}

func pageName(doc string) string {
	if doc == "README.md" {
		return "index.html"
	}
	return strings.TrimSuffix(path.Base(doc), ".md") + ".html"
}

func (m manual) addPage(doc string) error {
	source, err := os.ReadFile(doc)
	if err != nil {
		return err
	}
	tree := markdown.Parser().Parse(text.NewReader(source))
	if err := m.redirect(tree, path.Dir(doc)); err != nil {
		return err
	}
	var body bytes.Buffer
	if err := markdown.Renderer().Render(&body, source, tree); err != nil {
		return err
	}
	title, _, _ := strings.Cut(strings.TrimLeft(string(source), "# "), "\n")
	language := "en"
	if named := path.Ext(strings.TrimSuffix(doc, ".md")); named != "" {
		language = named[1:] // as in README.zh-CN.md
	}
	page, err := m.expand(staticDir+"manual.html", "", map[string]string{
		"Policy": policy, "Language": language, "Title": html.EscapeString(title), "Body": body.String(),
	})
	m.add(pageName(doc), page)
	return err
}

// redirect points a doc's links at the manual's pages, or at the source, and brings its pictures along.
func (m manual) redirect(tree ast.Node, dir string) error {
	var dead []*ast.Link
	err := ast.Walk(tree, func(node ast.Node, entering bool) (_ ast.WalkStatus, err error) {
		switch node := node.(type) {
		case *ast.Image:
			if file, _, isLocal := localFile(dir, node.Destination); entering && isLocal {
				var picture []byte
				picture, err = os.ReadFile(file)
				m.add(path.Base(file), picture)
				node.Destination = []byte(path.Base(file))
			}
		case *ast.Link:
			switch file, fragment, isLocal := localFile(dir, node.Destination); {
			case !entering || !isLocal:
			case slices.Contains(m.docs, filepath.FromSlash(file)):
				node.Destination = []byte(pageName(file) + fragment)
			case m.source != "":
				node.Destination = []byte(m.source + "/blob/HEAD/" + file + fragment)
			default:
				dead = append(dead, node)
			}
		}
		return ast.WalkContinue, err
	})
	for _, link := range dead {
		for link.HasChildren() {
			link.Parent().InsertBefore(link.Parent(), link, link.FirstChild())
		}
		link.Parent().RemoveChild(link.Parent(), link)
	}
	return err
}

// localFile returns the path in the project of a link's target.
func localFile(dir string, target []byte) (file, fragment string, isLocal bool) {
	name, _, _ := strings.Cut(string(target), "#")
	return path.Join(dir, name), string(target[len(name):]), name != "" && !strings.Contains(name, ":")
}
