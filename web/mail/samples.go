package mail

import (
	"bayeslab/models/say"
	"bayeslab/web/samples"
)

// sample is a message to try, in the visitor's language unless it is there to show the other one.
type sample struct{ name, english, chinese string }

var mailSamples = []*sample{
	{"scam", "scam.txt", "chinese.txt"},
	{"receipt", "receipt.txt", "zh-receipt.txt"},
	{"newsletter", "newsletter.txt", "zh-newsletter.txt"},
	{"foreign", "chinese.txt", "scam.txt"},
	{"fraud", "missed.txt", "zh-fraud.txt"},
	{"forgery", "forged.txt", "zh-forged.txt"},
}

func (s *sample) text() string { return samples.Text(inLanguage(s.english, s.chinese)) }

func (s *sample) title() string { return say.Key("mail:sample." + s.name).String() }

func (s *sample) about() string { return say.Key("mail:about." + s.name).String() }

func inLanguage(english, chinese string) string {
	if say.Language() == "en" {
		return english
	}
	return chinese
}
