package spam

import (
	"slices"

	"bayeslab/models/email"
	"bayeslab/models/spam/token"
)

func (v *Verdict) noteDisguise(msg *email.Message, t *token.Token) {
	switch t.Place {
	case token.InSubject:
		v.Disguised = addWarning(v.Disguised, msg.Subject[t.Start:t.End])
	case token.InText:
		v.Disguised = addWarning(v.Disguised, msg.Text[t.Start:t.End])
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
