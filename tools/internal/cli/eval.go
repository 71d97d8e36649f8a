package cli

import (
	"strings"

	"bayeslab/models/percent"
	"bayeslab/models/spam"
)

var evalCommand = command{
	name:    "eval",
	summary: "measure a model on labelled data",
	usage:   "digit|mail [-model NAME|FILE] [-profile FILE] [-json] DATA...",
	about: `Prints a model's accuracy, its confusion table and its most confident mistakes.
DATA is labelled as for 'tools train', and should be data that it was not trained on.`,
	run: runEval,
}

func runEval(c *console, flags *flagSet) error {
	choice := flags.modelFlags(bothModels)
	flags.BoolVar(&c.json, "json", false, "print one JSON object")
	isDigit, paths, err := flags.parseSubject()
	if err != nil {
		return err
	}
	evaluate := c.evalMail
	if isDigit {
		evaluate = c.evalDigits
	}
	e, err := evaluate(choice, paths)
	if err != nil {
		return err
	}
	if c.json {
		c.printJSON(e)
		return nil
	}

	c.printf("%s: %d of %d correct (%s), %d unsure\n", e.Model, e.Correct, e.Total, percent.Share(e.Correct, e.Total), e.Unsure)
	if e.Blank > 0 {
		c.printf("Blank or with every digit ruled out, and counted as wrong: %d\n", e.Blank)
	}
	if isDigit {
		digits := strings.Split("0123456789", "")
		c.printConfusion(e.Confusion, digits, digits)
	} else {
		flagged, hams, missed, spams := e.mail.Flagged(), e.mail.OnHam.Total(), e.mail.Missed(), e.mail.OnSpam.Total()
		c.printf("Ham flagged: %d of %d (%s)\n", flagged, hams, percent.Share(flagged, hams))
		c.printf("Spam missed: %d of %d (%s), unsure included\n", missed, spams, percent.Share(missed, spams))
		c.printConfusion(e.Confusion, []string{"ham", "spam"}, []string{"ham", "unsure", "spam"})
	}
	if len(e.Worst) > 0 {
		c.printf("\nWorst mistakes:\n")
	}
	for _, m := range e.Worst {
		c.printf("  %s taken for %s (%s): %v\n", m.Truth, m.Answer, percent.Probability(m.P), m.place)
	}
	return nil
}

func (c *console) evalDigits(choice *modelFlags, paths []string) (*evaluation, error) {
	model, err := choice.digitModel()
	if err != nil {
		return nil, err
	}
	items, err := c.labelledDigits(paths)
	return evaluateDigits(choice.model, model, items), err
}

func (c *console) evalMail(choice *modelFlags, paths []string) (*evaluation, error) {
	collectGarbageRarely()
	model, err := choice.mailModel()
	if err != nil {
		return nil, err
	}
	e := newMailEvaluation(choice.model)
	judge := func(l *letter[spam.Verdict]) spam.Verdict { return model.Judge(l.msg) }
	return e, eachLabelledMail(c, paths, judge, func(l *letter[spam.Verdict]) {
		e.addMail(l.place(), l.Label == spam.Spam, &l.result)
	})
}

func (c *console) printConfusion(table [][]int, truths, answers []string) {
	c.printf("\nRows are the truth, columns the answer:\n%6s", "")
	for _, answer := range answers {
		c.printf(" %6s", answer)
	}
	for i, row := range table {
		c.printf("\n%6s", truths[i])
		for _, n := range row {
			c.printf(" %6d", n)
		}
	}
	c.printf("\n")
}
