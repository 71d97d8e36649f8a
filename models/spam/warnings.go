package spam

import (
	"slices"

	"bayeslab/models/email"
	"bayeslab/models/spam/token"
)

func (v *Verdict) noteDisguise(msg *email.Message, t *token.Token) {
	if word := t.Written(msg); word != "" {
		v.Disguised = addWarning(v.Disguised, word)
	}
}

func (v *Verdict) noteLinks(msg *email.Message) {
	for _, link := range msg.Links {
		if link.Misleading() {
			v.Misleading = addWarning(v.Misleading, link)
		}
	}
}

func addWarning[T comparable](list []T, item T) []T {
	if len(list) == MaxWarnings || slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}
