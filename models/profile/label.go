package profile

import (
	"slices"

	"bayeslab/models/email"
	"bayeslab/models/spam"
)

// gmailSpamLabels is what Gmail calls its Spam folder. An export uses the account's language.
var gmailSpamLabels = []string{"Spam", "垃圾邮件", "垃圾郵件", "迷惑メール", "스팸함", "Спам"}

// LabelFor returns the label of a message from a mailbox that its owner said was
// spam, ham, or neither (Unsure). Gmail exports the Spam folder along with all
// other mail, so its Spam label overrules "ham"; if nothing was said, its other
// labels mean ham.
func LabelFor(msg *email.Message, said spam.Label) spam.Label {
	switch {
	case slices.ContainsFunc(msg.GmailLabels, func(label string) bool { return slices.Contains(gmailSpamLabels, label) }):
		return spam.Spam
	case said == spam.Unsure && msg.GmailLabels != nil:
		return spam.Ham
	}
	return said
}
