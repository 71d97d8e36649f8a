package email

import (
	"cmp"
	"mime"
	"net/url"
	"strings"
)

// entity is a message or one of its parts.
type entity struct {
	subject, from, replyTo string // not yet decoded
	kind                   string // its media type
	params                 map[string]string
	encoding               string // its Content-Transfer-Encoding
	fileName               string
	isAttached             bool
	depth                  int
	body                   []byte // still encoded
}

// readEntity reads the header that opens data. If origin is not nil, it is told of the other fields.
func readEntity(data []byte, depth int, origin *Header) *entity {
	e := &entity{depth: depth}
	var contentType, disposition string
	e.body = scanHeader(data, func(name, value []byte) bool {
		var field *string
		switch string(name) {
		case "subject":
			field = &e.subject
		case "from":
			field = &e.from
		case "reply-to":
			field = &e.replyTo
		case "content-type":
			field = &contentType
		case "content-transfer-encoding":
			field = &e.encoding
		case "content-disposition":
			field = &disposition
		}
		if field != nil && *field == "" {
			*field = unfold(value)
		} else if origin != nil {
			origin.note(name, value)
		}
		return true
	})
	e.kind, e.params = parseMediaType(contentType)
	disposition, attached := parseMediaType(disposition)
	e.isAttached = strings.HasPrefix(disposition, "attachment") && depth > 0
	e.fileName = DecodeWords(e.text(cmp.Or(attached["filename"], e.params["name"])))
	e.encoding = strings.ToLower(strings.Trim(withoutComments(e.encoding), `"; `))
	return e
}

// text returns the value of one of e's fields as valid UTF-8.
func (e *entity) text(value string) string { return fieldText(value, e.params["charset"]) }

// parseMediaType reads a Content-Type or Content-Disposition field.
func parseMediaType(field string) (kind string, params map[string]string) {
	if field == "" {
		return "", nil
	}
	kind, params, err := mime.ParseMediaType(field)
	// The library drops a name*=gbk''... in silence.
	if err != nil || strings.Contains(field, "*=") && params["filename"]+params["name"] == "" {
		return salvageMediaType(field)
	}
	return kind, params
}

// salvageMediaType reads a field that has comments, or lacks quotes or semicolons, as clients do.
func salvageMediaType(field string) (kind string, params map[string]string) {
	params = map[string]string{}
	end := lengthBefore(field, "; \t(")
	const mostParams = 64
	for rest, n := field[end:], 0; n < mostParams && strings.Contains(rest, "="); n++ {
		var name, value string
		name, rest, _ = strings.Cut(rest, "=")
		name = strings.ToLower(strings.TrimSpace(name))
		name = name[strings.LastIndexAny(name, "; \t)")+1:]
		if rest = strings.TrimSpace(rest); strings.HasPrefix(rest, `"`) {
			value, rest, _ = strings.Cut(rest[1:], `"`)
		} else {
			ends := "; \t("
			if strings.Contains(name, "name") {
				ends = ";" // a file's name may have spaces
			}
			stop := lengthBefore(rest, ends)
			value, rest = strings.Trim(rest[:stop], `'"`), rest[stop:]
		}
		// RFC 2231: name*0*=charset'language'%41; name*1*=%42
		if name, _, isPiece := strings.Cut(name, "*"); isPiece {
			params[name] += extendedValue(value)
		} else {
			params[name] = cmp.Or(params[name], value)
		}
	}
	return strings.ToLower(field[:end]), params
}

// lengthBefore returns how much of text precedes the first of some characters.
func lengthBefore(text, ends string) int {
	if end := strings.IndexAny(text, ends); end >= 0 {
		return end
	}
	return len(text)
}

func extendedValue(value string) string {
	charset, _, _ := strings.Cut(value, "'")
	value = value[strings.LastIndexByte(value, '\'')+1:]
	if plain, err := url.PathUnescape(value); err == nil {
		return fieldText(plain, charset)
	}
	return value
}
