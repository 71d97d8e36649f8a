package cli

import (
	"cmp"
	"slices"
	"strings"

	"bayeslab/models/digit"
	"bayeslab/models/spam"
	"bayeslab/tools/internal/digittrain"
	"bayeslab/tools/internal/mailtrain"
	"bayeslab/tools/internal/safefile"
)

var trainCommand = command{
	name:    "train",
	summary: "build a model from your own labelled data",
	usage:   "digit|mail [-model NAME] -o FILE DATA...",
	about: `Builds a model from DATA alone, and writes it to FILE for use with -model FILE.

Digits: MNIST-style IDX or CSV, stroke files with labels, or folders named 0 to 9.
Mail: folders named ham and spam, or a Gmail export. The flags marked "graham"
are the settings of the page's lab, and the model's file carries them.`,
	run: runTrain,
}

func runTrain(c *console, flags *flagSet) error {
	name := flags.String("model", "", "the `kind` of model: "+bothModels)
	output := flags.String("o", "", "the `file` to write")
	rules := flags.ruleFlags()
	isDigit, paths, err := flags.parseSubject()
	if err != nil {
		return err
	}
	names, train := spam.Names, func(name, output string, paths []string) ([]byte, string, error) {
		return c.trainMail(name, rules.Rules, output, paths)
	}
	if isDigit {
		names, train = digit.Names, c.trainDigits
	}
	if err := rules.settle(flags, name, isDigit); err != nil {
		return err
	}
	switch *name = cmp.Or(*name, names[0]); {
	case *output == "":
		return misuse("name the file to write with -o")
	case !slices.Contains(names, *name):
		return misuse("-model must be one of %s", strings.Join(names, ", "))
	}
	file, examples, err := train(*name, *output, paths)
	if err != nil {
		return err
	}
	if err := safefile.Write(*output, file); err != nil {
		return err
	}
	c.printf("Trained %s on %s and wrote %s (%d bytes).\n", *name, examples, *output, len(file))
	return nil
}

func (c *console) trainDigits(name, output string, paths []string) (file []byte, examples string, err error) {
	if err := checkOutput(output, digit.Decode); err != nil {
		return nil, "", err
	}
	items, err := c.labelledDigits(paths)
	if err != nil {
		return nil, "", err
	}
	model, err := digittrain.Train(name, items, c.progress)
	if err != nil {
		return nil, "", err
	}
	return model.Encode(), counted(len(items), "digit"), nil
}

func (c *console) trainMail(name string, rules spam.Rules, output string, paths []string) (file []byte, examples string, err error) {
	if err := checkOutput(output, spam.Decode); err != nil {
		return nil, "", err
	}
	var all []mailtrain.Example
	if err := eachLabelledMail(c, paths, noWork, func(l *plainLetter) {
		all = append(all, mailtrain.Example{Message: l.msg, Spam: l.Label == spam.Spam})
	}); err != nil {
		return nil, "", err
	}
	model, err := mailtrain.Trainer{Rules: rules, Progress: c.progress}.Train(name, all)
	if err != nil {
		return nil, "", err
	}
	return model.Encode(), counted(len(all), "message"), nil
}
