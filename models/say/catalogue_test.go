//go:build !js

package say

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var (
	entryPattern = regexp.MustCompile(`^([a-z]+):[a-z0-9.-]+ =( |$)`)
	keyPattern   = regexp.MustCompile(`"(([a-z]+):[a-z0-9.-]+)"`)
	fieldPattern = regexp.MustCompile(`\{(\d+)`)
	tagPattern   = regexp.MustCompile(`</?[a-z][^>]*>`)
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func distinct(pattern *regexp.Regexp, text string) []string {
	return slices.Compact(slices.Sorted(slices.Values(pattern.FindAllString(text, -1))))
}

func TestEveryLineIsANewEntryOfItsFile(t *testing.T) {
	for _, name := range must(fs.Glob(files, "*/*.txt")) {
		seen := map[string]bool{}
		for line := range strings.Lines(string(must(files.ReadFile(name)))) {
			if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
				continue
			}
			key, _, _ := strings.Cut(line, " ")
			if match := entryPattern.FindStringSubmatch(line); match == nil || match[1]+".txt" != path.Base(name) || seen[key] {
				t.Errorf("%s: %s", name, line)
			}
			seen[key] = true
		}
	}
}

func TestEveryLanguageHasTheSameEntries(t *testing.T) {
	english := parse(Catalogue(Languages[0]))
	for _, language := range Languages[1:] {
		other := parse(Catalogue(language))
		for key, text := range english {
			translation, found := other[key]
			switch delete(other, key); {
			case !found:
				t.Errorf("%s lacks %s", language, string(key))
			case !slices.Equal(distinct(fieldPattern, text), distinct(fieldPattern, translation)):
				t.Errorf("%s: %s has other arguments than in English", language, string(key))
			case !slices.Equal(distinct(tagPattern, text), distinct(tagPattern, translation)):
				t.Errorf("%s: %s has other markup than in English", language, string(key))
			}
		}
		for key := range other {
			t.Errorf("only %s has %s", language, string(key))
		}
	}
}

// sources returns the project's code by file, less its tests. The templates count through the Go that they become.
func sources() map[string]string {
	const root = "../../"
	found := map[string]string{"index.html": string(must(os.ReadFile(root + "index.html")))}
	for _, dir := range []string{"models", "web", "wasm", "tools"} {
		must(0, filepath.WalkDir(root+dir, func(name string, _ fs.DirEntry, err error) error {
			if strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go") || strings.Contains(name, "/static/") {
				found[name] = string(must(os.ReadFile(name)))
			}
			return err
		}))
	}
	return found
}

// A key that ends in a dot stands for all that start with it, as in "digits:model." + name.
func TestTheCodeUsesEveryEntryAndNoOther(t *testing.T) {
	english := parse(Catalogue(Languages[0]))
	unused := maps.Clone(english)
	for name, source := range sources() {
		for _, match := range keyPattern.FindAllStringSubmatch(source, -1) {
			literal, area := match[1], match[2]
			if _, err := fs.Stat(files, Languages[0]+"/"+area+".txt"); err != nil {
				continue
			}
			found := false
			for key := range english {
				if string(key) == literal || strings.HasSuffix(literal, ".") && strings.HasPrefix(string(key), literal) {
					found = true
					delete(unused, key)
				}
			}
			if !found {
				t.Errorf("%s: there is no entry %s", name, literal)
			}
		}
	}
	for key := range unused {
		t.Errorf("nothing uses %s", string(key))
	}
}

func TestCallsGiveEachEntryItsArguments(t *testing.T) {
	english := parse(Catalogue(Languages[0]))
	for name, source := range sources() {
		if !strings.HasSuffix(name, ".go") {
			continue
		}
		for node := range ast.Preorder(must(parser.ParseFile(token.NewFileSet(), name, source, 0))) {
			key, given, isCall := callOfEntry(node)
			if !isCall {
				continue
			}
			if text, found := english[key]; !found || given != len(distinct(fieldPattern, text)) {
				t.Errorf("%s: %s is given %d arguments, and its entry is %q", name, string(key), given, text)
			}
		}
	}
}

// callOfEntry recognises say.Text, say.Error and ui.HTML with a key that is written out.
func callOfEntry(node ast.Node) (key Key, arguments int, ok bool) {
	call, isCall := node.(*ast.CallExpr)
	if !isCall || len(call.Args) == 0 || call.Ellipsis.IsValid() {
		return "", 0, false
	}
	literal, isLiteral := call.Args[0].(*ast.BasicLit)
	if !isLiteral || !slices.Contains([]string{"say.Text", "say.Error", "ui.HTML"}, types.ExprString(call.Fun)) {
		return "", 0, false
	}
	return Key(must(strconv.Unquote(literal.Value))), len(call.Args) - 1, true
}
