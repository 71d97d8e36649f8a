package htmltext

import "strings"

// sheet holds a page's style rules, by "tag", ".class" or "#id", in lower case.
type sheet map[string]style

// add reads the text of a <style> element. Rules inside @media and the like are
// passed over, which leaves the page as a desktop client shows it by day.
func (s sheet) add(css string) {
	css = strings.ToLower(withoutComments(css))
	for {
		selectors, rest, ok := strings.Cut(css, "{")
		if !ok {
			return
		}
		// What precedes a semicolon is an @import; old pages wrap the sheet in <!-- -->.
		selectors = selectors[strings.LastIndexByte(selectors, ';')+1:]
		selectors = strings.TrimPrefix(strings.TrimSpace(selectors), "<!--")
		var block string
		block, css = cutBlock(rest)
		if !strings.Contains(selectors, "@") {
			rule := parseStyle(block)
			for selector := range strings.SplitSeq(selectors, ",") {
				s.addRule(strings.TrimSpace(selector), rule)
			}
		}
	}
}

// addRule files a rule under the last name in its selector. If the selector
// asks for more than that name, the rule may or may not apply to an element, so
// it is allowed to show text but never to hide it.
func (s sheet) addRule(selector string, rule style) {
	if strings.Contains(selector, ":") {
		return
	}
	name := selector[strings.LastIndexAny(selector, " \t\n>+~")+1:]
	isCertain := name == selector && strings.Count(name, ".")+strings.Count(name, "#") <= 1
	name = name[max(0, strings.LastIndexAny(name, ".#")):]
	if !isCertain {
		rule = rule.showingOnly()
	}
	s[name] = rule.over(s[name])
}

func (s style) showingOnly() (showing style) {
	if s.tiny == off {
		showing.tiny = off
	}
	if s.ink.kind != unsetKind {
		showing.ink = unknownColour
	}
	if s.paper.kind != unsetKind {
		showing.paper = unknownColour
	}
	return showing
}

// match returns what the sheet says of an element.
func (s sheet) match(tag, classes, id string) style {
	matched := s[tag]
	for class := range strings.FieldsSeq(strings.ToLower(classes)) {
		matched = s["."+class].over(matched)
	}
	return s["#"+strings.ToLower(id)].over(matched)
}

// cutBlock cuts css after the brace that closes an open block.
func cutBlock(css string) (block, rest string) {
	depth := 1
	for i := range len(css) {
		switch css[i] {
		case '{':
			depth++
		case '}':
			if depth--; depth == 0 {
				return css[:i], css[i+1:]
			}
		}
	}
	return css, ""
}

func withoutComments(css string) string {
	var kept strings.Builder
	for css != "" {
		before, comment, _ := strings.Cut(css, "/*")
		kept.WriteString(before)
		_, css, _ = strings.Cut(comment, "*/")
	}
	return kept.String()
}
