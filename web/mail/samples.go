package mail

import "bayeslab/web/samples"

type mailSample struct{ name, about, text string }

var mailSamples = []*mailSample{
	{"Scam", "a fake renewal notice.", samples.Text("scam.txt")},
	{"Receipt", "an ordinary receipt.", samples.Text("receipt.txt")},
	{"Newsletter", "a newsletter that its reader asked for.", samples.Text("newsletter.txt")},
	{"Chinese", "a fake warning of a full mailbox.", samples.Text("chinese.txt")},
	{"One it gets wrong", "a fraud that it misses, because it is worded like office mail.", samples.Text("missed.txt")},
}
