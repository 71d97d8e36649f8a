package cli

import (
	"fmt"

	"bayeslab/models/percent"
	"bayeslab/models/spam"
)

var mailCommand = command{
	name:    "mail",
	summary: "judge text, HTML, .eml files, mailboxes and folders",
	usage:   "[-model modern|graham|FILE] [-profile FILE] [-json] [-why] FILE...",
	about: `Judges each message as spam, ham (not spam) or unsure. A FILE may be text copied
from a mail client, HTML, .eml, an mbox, a Maildir, a folder of these, or - for
standard input. A single message is shown with its clues; several get a line each.`,
	run: runMail,
}

// mailAnswer is a line of -json.
type mailAnswer struct {
	place
	Verdict    string       `json:"verdict"`
	P          float64      `json:"p"`
	Clues      []clueAnswer `json:"clues"`
	Note       string       `json:"note,omitempty"`
	Subject    string       `json:"subject,omitempty"`
	Disguised  []string     `json:"disguised,omitempty"`
	Misleading []linkAnswer `json:"misleading,omitempty"`
}

type clueAnswer struct {
	Token  string  `json:"token"`
	P      float64 `json:"p"`
	Taught bool    `json:"taught,omitempty"`
	Hidden bool    `json:"hidden,omitempty"`
}

type linkAnswer struct {
	Text string `json:"text"`
	Host string `json:"host"`
}

// judgement is a verdict and, with -json, its line.
type judgement struct {
	spam.Verdict
	line safeLine
}

func runMail(c *console, flags *flagSet) error {
	choice := flags.modelFlags(mailModels)
	flags.BoolVar(&c.json, "json", false, "print a line of JSON for each message")
	why := flags.Bool("why", false, "show the clues for every message")
	paths, err := flags.parseFiles()
	if err != nil {
		return err
	}
	collectGarbageRarely()
	model, err := choice.mailModel()
	if err != nil {
		return err
	}
	judge := func(l *letter[judgement]) judgement {
		j := judgement{Verdict: model.Judge(l.msg)}
		if c.json {
			j.line = jsonLine(answerFor(l.place(), l.msg.Subject, &j.Verdict))
		}
		return j
	}

	var last *letter[judgement]
	box, count := openMail(paths), 0
	for last = range readMail(box.All(), judge) {
		switch count++; {
		case last.Err != nil:
			c.failItem(last.place(), last.Err)
		case c.json:
			c.printLine(last.result.line)
		default:
			c.printf("%v: %s\n", last.place(), mailHeadline(last.msg.Subject, &last.result.Verdict))
			if *why {
				c.explainMail(&last.result.Verdict)
			}
		}
		c.progress("judging messages", count, 0)
	}
	c.warnOfSkipped(box)
	if count == 1 && last.Err == nil && !c.json && !*why {
		c.explainMail(&last.result.Verdict)
	}
	return nil
}

func answerFor(at place, subject string, v *spam.Verdict) mailAnswer {
	answer := mailAnswer{at, v.Label.String(), v.P, make([]clueAnswer, len(v.Clues)), v.Note, subject, v.Disguised, nil}
	for i, clue := range v.Clues {
		answer.Clues[i] = clueAnswer{clue.Token, clue.P, clue.Taught, clue.Hidden}
	}
	for _, link := range v.Misleading {
		answer.Misleading = append(answer.Misleading, linkAnswer{link.Text, link.Host})
	}
	return answer
}

func mailHeadline(subject string, v *spam.Verdict) string {
	headline := v.Label.String() + " (" + percent.Probability(v.P) + " spam)"
	if v.Label == spam.Unsure {
		headline = "unsure. " + v.Note
	}
	if subject != "" {
		headline += fmt.Sprintf(" [%.60s]", subject)
	}
	return headline
}

func (c *console) explainMail(v *spam.Verdict) {
	if len(v.Clues) > 0 {
		c.printf("\n  %7s  %7s  %s\n", "clue", "so far", "token")
	}
	for _, clue := range v.Clues {
		c.printf("  %7s  %7s  %s%s\n", percent.Probability(clue.P), percent.Probability(clue.Running), clue.Token, remarkOn(clue))
	}
	c.printf("\n")
	for _, link := range v.Misleading {
		c.printf("  Warning: a link reads “%s” but leads to %s.\n", link.Text, link.Host)
	}
	for _, word := range v.Disguised {
		c.printf("  Warning: “%s” is written with disguised letters.\n", word)
	}
	if v.Label == spam.Ham {
		c.printf("  %s\n", spam.Caveat)
	}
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
