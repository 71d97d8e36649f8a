package caution

import "bayeslab/models/email"

// Advice says what to do next, in two or three sentences.
func (a *Assessment) Advice() string {
	switch {
	case len(a.Warnings) > 0 && a.Headline == Spam:
		return kinds[a.Warnings[0].Kind].advice + " Then report it as spam in your mail app."
	case len(a.Warnings) > 0:
		return kinds[a.Warnings[0].Kind].advice
	case a.Headline == Spam:
		return "Do not reply, use its links or open its attachments. Report it as spam in your mail app. If you know the sender, ask them another way."
	case a.Headline == Careful:
		return "If you did not expect it, leave it alone. " + ifItAsks
	case a.Headline == Unsure:
		return "Treat it as unchecked. " + ifItAsks
	}
	return "This does not prove who sent it. " + ifItAsks
}

const ifItAsks = "If it asks for money, a password or a code, check first by a number or address that you already had."

// Unchecked says what could not be checked in msg, or returns "".
func Unchecked(msg *email.Message) string {
	switch {
	case msg.Header != nil && len(serverResults(msg)) == 0:
		return "The source holds no result of a mail server’s checks, so the sender’s address could be forged."
	case msg.Header != nil:
		return ""
	case len(msg.Links) == 0:
		return "Without the message’s source, there is no telling who really sent it, where a reply would go, what is attached, or where any buttons lead."
	}
	return "Without the message’s source, there is no telling who really sent it, where a reply would go, or what is attached."
}
