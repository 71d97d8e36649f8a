package boilerplate

import "strings"

const (
	maxTag      = 40 // bytes
	maxPrefixes = 6
)

// Tags returns where a subject opens with a gateway's tag, such as [EXTERNAL], or
// a list's. They may follow "Re:". The list's footer and ID, if there are any, are
// in list: they tell its tag from a sender's own [URGENT].
func Tags(subject, list string) (spans []Span) {
	at := 0
	for range maxPrefixes {
		at = len(subject) - len(strings.TrimLeft(subject[at:], " "))
		name, length, isBracketed := cutPrefix(subject[at:])
		if length == 0 {
			break
		}
		w := bannerWords.read(name)
		if w.has(outside) && !w.has(lure) && w.strange+w.addresses == 0 && w.known <= 4 || isBracketed && isListName(name, list) {
			spans = append(spans, Span{at, at + length})
		} else if !isBracketed && len(name) > len("回复") {
			break // longer than "Re" or "Fwd"
		}
		at += length
	}
	return spans
}

// cutPrefix returns the name in a "[name]" or "name:" that opens subject, and the length of it all.
func cutPrefix(subject string) (name string, length int, isBracketed bool) {
	subject = subject[:min(len(subject), maxTag)]
	for _, pair := range [...][2]string{{"[", "]"}, {"【", "】"}, {"(", ")"}, {"<", ">"}, {"***", "***"}, {"**", "**"}, {"*", "*"}, {"", ":"}, {"", "："}} {
		if rest, ok := strings.CutPrefix(subject, pair[0]); ok {
			if name, rest, ok = strings.Cut(rest, pair[1]); ok {
				return name, len(subject) - len(rest), pair[0] != ""
			}
		}
	}
	return "", 0, false
}

// isListName reports whether name is one word that list mentions, or has the form of linux-audio.
func isListName(name, list string) bool {
	if len(name) < 2 || strings.ContainsFunc(name, func(r rune) bool { return r > 'z' || !isAlphanumeric(r) && !strings.ContainsRune("-_.", r) }) {
		return false
	}
	lower := strings.ToLower(name)
	return strings.Contains(strings.ToLower(list), lower) || strings.Count(name, "-") == 1 && name[1:] == lower[1:] && !strings.ContainsAny(name, "0123456789")
}
