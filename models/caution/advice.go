package caution

import (
	"bayeslab/models/email"
	"bayeslab/models/say"
)

// Advice says what to do next, in two or three sentences.
func (a *Assessment) Advice() string {
	opening, ending := say.Key("caution:advice.calm"), say.Key("caution:advice.if-it-asks")
	switch {
	case len(a.Warnings) > 0 && a.Headline == Spam:
		opening, ending = kinds[a.Warnings[0].Kind].advice, "caution:advice.then-report"
	case len(a.Warnings) > 0:
		opening, ending = kinds[a.Warnings[0].Kind].advice, ""
	case a.Headline == Spam:
		opening, ending = "caution:advice.spam", ""
	case a.Headline == Careful:
		opening = "caution:advice.careful"
	case a.Headline == Unsure:
		opening = "caution:advice.unsure"
	}
	return say.Sentences(opening.String(), ending.String())
}

// Unchecked says what could not be checked in msg, or returns "".
func Unchecked(msg *email.Message) string {
	switch checks := serverResults(msg); {
	case msg.Header != nil && len(checks) == 0:
		return say.Text("caution:unchecked.server")
	case msg.Header != nil && checks["dmarc"] != "pass":
		return say.Text("caution:unchecked.sender")
	case msg.Header != nil:
		return ""
	case len(msg.Links) == 0:
		return say.Text("caution:unchecked.text")
	}
	return say.Text("caution:unchecked.paste")
}
