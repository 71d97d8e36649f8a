package mail

import "bayeslab/web/samples"

type sample struct{ name, about, text string }

var mailSamples = []*sample{
	{"Scam", "a fake renewal notice.", samples.Text("scam.txt")},
	{"Receipt", "an ordinary receipt.", samples.Text("receipt.txt")},
	{"Newsletter", "a newsletter that its reader asked for.", samples.Text("newsletter.txt")},
	{"Chinese", "a fake warning of a full mailbox.", samples.Text("chinese.txt")},
	{"Fraud", "a fraud that is worded like office mail, so only a warning catches it.", samples.Text("missed.txt")},
	{"Forgery", "the source of a forged notice, whose wording is innocent.", samples.Text("forged.txt")},
}
