package cli

import (
	"fmt"
	"strings"

	"bayeslab/models/caution"
	"bayeslab/models/email"
	"bayeslab/models/percent"
	"bayeslab/models/spam"
)

var mailCommand = command{
	name:    "mail",
	summary: "judge text, HTML, .eml files, mailboxes and folders",
	usage:   "[-model modern|graham|FILE] [-profile FILE] [-json] [-why] FILE...",
	about: `Judges each message as spam, ham (not spam) or unsure. A FILE may be text copied
from a mail client, HTML, .eml, an mbox, a Maildir, a folder of these, or - for
standard input. A single message is shown with its warnings, what to do and its
clues; several get a line each.`,
	run: runMail,
}

// mailAnswer is a line of -json.
type mailAnswer struct {
	place
	Verdict    string          `json:"verdict"`
	P          float64         `json:"p"`
	Careful    bool            `json:"careful"`
	Warnings   []warningAnswer `json:"warnings"`
	Clues      []clueAnswer    `json:"clues"`
	Note       string          `json:"note,omitempty"`
	Subject    string          `json:"subject,omitempty"`
	Disguised  []string        `json:"disguised,omitempty"`
	Misleading []linkAnswer    `json:"misleading,omitempty"`
}

type clueAnswer struct {
	Token  string       `json:"token"`
	P      float64      `json:"p"`
	Taught bool         `json:"taught,omitempty"`
	Hidden bool         `json:"hidden,omitempty"`
	Lesson bool         `json:"lesson,omitempty"`
	Words  []termAnswer `json:"words,omitempty"`
}

// tellingWords is how many of a passage's words and pairs are listed.
const tellingWords = 3

type termAnswer struct {
	Token string  `json:"token"`
	P     float32 `json:"p"`
}

type warningAnswer struct {
	Kind string `json:"kind"`
	Text string `json:"text"`
}

type linkAnswer struct {
	Text string `json:"text"`
	Host string `json:"host"`
}

// judgement is a verdict, its warnings and, with -json, its line.
type judgement struct {
	verdict spam.Verdict
	caution.Assessment
	line safeLine
}

func runMail(c *console, flags *flagSet) error {
	choice := flags.modelFlags(mailModels)
	flags.BoolVar(&c.json, "json", false, "print a line of JSON for each message")
	why := flags.Bool("why", false, "show the warnings and clues for every message")
	paths, err := flags.parseFiles()
	if err != nil {
		return err
	}
	collectGarbageRarely()
	model, err := choice.mailModel()
	if err != nil {
		return err
	}
	judge := func(l *letter[judgement]) { l.result.verdict = model.Judge(l.msg) }
	assess := func(l *letter[judgement]) { l.result.Assessment = caution.Assess(l.msg, &l.result.verdict) }
	encode := func(l *letter[judgement]) {
		if c.json {
			l.result.line = jsonLine(l.result.answer(l.place(), l.msg.Subject))
		}
	}

	var last *letter[judgement]
	box, count := openMail(paths), 0
	for last = range readMail(box.All(), judge, assess, encode) {
		switch count++; {
		case last.Err != nil:
			c.failItem(last.place(), last.Err)
		case c.json:
			c.printLine(last.result.line)
		default:
			c.printf("%v: %s\n", last.place(), last.result.summary(last.msg.Subject))
			if *why {
				c.explainMail(last.msg, &last.result)
			}
		}
		c.progress("judging messages", count, 0)
	}
	c.warnOfSkipped(box)
	if count == 1 && last.Err == nil && !c.json && !*why {
		c.explainMail(last.msg, &last.result)
	}
	return nil
}

func (j *judgement) answer(at place, subject string) mailAnswer {
	v := &j.verdict
	answer := mailAnswer{
		place: at, Verdict: v.Label.String(), P: v.P, Note: v.Note, Subject: subject,
		Careful: j.Headline == caution.Careful, Disguised: j.Disguised,
		Warnings: make([]warningAnswer, len(j.Warnings)), Clues: make([]clueAnswer, len(v.Clues)),
	}
	for i, warning := range j.Warnings {
		answer.Warnings[i] = warningAnswer{warning.Kind.String(), warning.String()}
	}
	words := make([]termAnswer, 0, tellingWords*len(v.Clues))
	for i, clue := range v.Clues {
		answer.Clues[i] = clueAnswer{clue.Token, clue.P, clue.Taught, clue.Hidden, clue.Lesson, nil}
		first := len(words)
		for _, term := range clue.TellingTerms(make([]spam.Term, tellingWords)) {
			words = append(words, termAnswer{term.Token, float32(spam.Probability(term.LogOdds))})
		}
		answer.Clues[i].Words = words[first:]
	}
	for _, link := range j.Misleading {
		answer.Misleading = append(answer.Misleading, linkAnswer{link.Text, link.Host})
	}
	return answer
}

// summary is a message's one line.
func (j *judgement) summary(subject string) string {
	v := &j.verdict
	line := v.Label.String() + " (" + percent.Probability(v.P) + " spam)"
	if v.Label == spam.Unsure {
		line = "unsure. " + v.Note
	}
	if j.Headline == caution.Careful {
		line += " BE CAREFUL"
	}
	if subject != "" {
		line += fmt.Sprintf(" [%.60s]", subject)
	}
	return line
}

func (c *console) explainMail(msg *email.Message, j *judgement) {
	c.printf("\n")
	for _, warning := range j.Warnings {
		c.printf("  Warning: %s\n", warning.String())
	}
	if caution.IsNearLine(&j.verdict) {
		c.printf("  %s\n", caution.NearLineReason.String())
	}
	c.printf("  %s: %s\n", j.Headline.String(), j.Advice())
	if unchecked := caution.Unchecked(msg); unchecked != "" {
		c.printf("  %s\n", unchecked)
	}
	if len(j.verdict.Clues) > 0 {
		c.printf("\n  %7s  %7s  %s\n", "clue", "so far", "text")
	}
	for _, clue := range j.verdict.Clues {
		c.printf("  %7s  %7s  %s%s\n", percent.Probability(clue.P), percent.Probability(clue.Running), strings.Join(strings.Fields(clue.Token), " "), remarkOn(clue))
	}
	c.printf("\n")
}

func remarkOn(clue spam.Clue) string {
	switch {
	case clue.Hidden:
		return "  (in hidden text)"
	case clue.Taught:
		return "  (taught)"
	case !clue.Known:
		return "  (never seen)"
	}
	return ""
}
