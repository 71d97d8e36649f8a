package cli

import (
	"cmp"
	"errors"
	"flag"
	"strings"

	"bayeslab/models/digit"
	"bayeslab/models/ink"
	"bayeslab/models/spam"
)

const ofGraham = "graham: "

// ruleFlags adds the flags that change the rules of a "graham" model.
func (f *flagSet) ruleFlags() *spam.Rules {
	r := new(spam.GrahamsRules())
	f.IntVar(&r.Clues, "clues", r.Clues, ofGraham+"the `number` of words that decide")
	f.BoolVar(&r.Highest, "highest", r.Highest, ofGraham+"take the words of the highest p, not those farthest from 0.5")
	f.Float64Var(&r.Threshold, "threshold", r.Threshold, ofGraham+"the `probability` above which a message is spam")
	f.Float64Var(&r.UnknownP, "unknown", r.UnknownP, ofGraham+"the `probability` of an unknown word")
	f.Float64Var(&r.HamWeight, "ham-weight", r.HamWeight, ofGraham+"how many `times` a use in ham counts")
	f.IntVar(&r.LeastCount, "least-count", r.LeastCount, ofGraham+"the `count` below which a word is unknown")
	f.BoolVar(&r.Chinese, "chinese", r.Chinese, ofGraham+"cut Chinese into characters and pairs")
	return r
}

// recipeFlags are the flags that change how a "pixels" model is counted.
type recipeFlags struct {
	digit.Measures
	digit.Settings
	size uint // 0 for all
}

const ofPixels = "pixels: "

func (f *flagSet) recipeFlags() *recipeFlags {
	r := &recipeFlags{Settings: digit.Textbook(ink.Levels)}
	f.IntVar(&r.Levels, "levels", r.Levels, ofPixels+"the `number` of grey levels: 2, 4 or 8")
	f.Float64Var(&r.Smoothing, "smoothing", r.Smoothing, ofPixels+"the `amount` that is added to every count")
	f.BoolVar(&r.Straighten, "straighten", false, ofPixels+"first set each digit upright, centred and at one size")
	f.BoolVar(&r.Edges, "edges", false, ofPixels+"count edges in place of cells")
	f.UintVar(&r.size, "size", 0, ofPixels+"count only this `number` of examples, from the first")
	f.Func("prior", ofPixels+"the `kind` of prior: counted (the default) or equal", func(kind string) error {
		if r.EqualPriors = kind == "equal"; !r.EqualPriors && kind != "counted" {
			return errors.New("say counted or equal")
		}
		return nil
	})
	return r
}

// impliedModel returns the model to train once the flags are parsed. A setting implies the model that it belongs to.
func (f *flagSet) impliedModel(asked string) (model string, err error) {
	model = asked
	f.Visit(func(given *flag.Flag) {
		for _, mark := range []string{ofGraham, ofPixels} {
			owner := strings.TrimSuffix(mark, ": ")
			if !strings.HasPrefix(given.Usage, mark) {
				continue
			}
			if model = cmp.Or(model, owner); model != owner {
				err = misuse("-%s is a setting of the model named %s", given.Name, owner)
			}
		}
	})
	return model, err
}
