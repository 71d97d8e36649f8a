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
	usage:   "digit|mail [-model NAME] [SETTINGS] -o FILE DATA...",
	about: `Builds a model from DATA alone, and writes it to FILE for use with -model FILE.

Digits: MNIST-style IDX or CSV, stroke files with labels, or folders named 0 to 9.
Mail: folders named ham and spam, or a Gmail export.

The flags marked "pixels" and "graham" are the settings of the page's lab.
Each implies its model, whose file then carries it.`,
	run: runTrain,
}

func runTrain(c *console, flags *flagSet) error {
	name := flags.String("model", "", "the `kind` of model: "+bothModels)
	output := flags.String("o", "", "the `file` to write")
	rules, recipe := flags.ruleFlags(), flags.recipeFlags()
	isDigit, paths, err := flags.parseSubject()
	if err != nil {
		return err
	}
	names := spam.Names
	if isDigit {
		names = digit.Names
	}
	model, err := flags.impliedModel(*name)
	model = cmp.Or(model, names[0])
	switch wrong := cmp.Or(rules.Check(), recipe.Check()); {
	case err != nil:
		return err
	case wrong != nil:
		return usageError{wrong}
	case *output == "":
		return misuse("name the file to write with -o")
	case *name == "" && !slices.Contains(names, model):
		return misuse("those settings are for the model named %s, which does not learn from this kind of data", model)
	case !slices.Contains(names, model):
		return misuse("-model must be one of %s", strings.Join(names, ", "))
	}
	var file []byte
	var examples string
	if isDigit {
		file, examples, err = c.trainDigits(model, recipe, *output, paths)
	} else {
		file, examples, err = c.trainMail(model, *rules, *output, paths)
	}
	if err != nil {
		return err
	}
	if err := safefile.Write(*output, file); err != nil {
		return err
	}
	c.printf("Trained %s on %s and wrote %s (%d bytes).\n", model, examples, *output, len(file))
	return nil
}

func (c *console) trainDigits(name string, recipe *recipeFlags, output string, paths []string) (file []byte, examples string, err error) {
	if err := checkOutput(output, digit.Decode); err != nil {
		return nil, "", err
	}
	items, err := c.labelledDigits(paths)
	if err != nil {
		return nil, "", err
	}
	var model *digit.Model
	if name == "pixels" {
		if recipe.size > 0 {
			items = items[:min(recipe.size, uint(len(items)))]
		}
		model, err = digittrain.Count(items, recipe.Measures).Model(recipe.Settings)
	} else {
		model, err = digittrain.Train(name, items, c.progress)
	}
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
