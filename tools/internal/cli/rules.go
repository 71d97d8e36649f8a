package cli

import (
	"flag"
	"strings"

	"bayeslab/models/spam"
)

// ruleFlags are the flags that change the rules of a "graham" model.
type ruleFlags struct{ spam.Rules }

const ofGraham = "graham: "

func (f *flagSet) ruleFlags() *ruleFlags {
	r := &ruleFlags{spam.GrahamsRules()}
	f.IntVar(&r.Clues, "clues", r.Clues, ofGraham+"the `number` of words that decide")
	f.BoolVar(&r.Highest, "highest", r.Highest, ofGraham+"take the words of the highest p, not those farthest from 0.5")
	f.Float64Var(&r.Threshold, "threshold", r.Threshold, ofGraham+"the `probability` above which a message is spam")
	f.Float64Var(&r.UnknownP, "unknown", r.UnknownP, ofGraham+"the `probability` of an unknown word")
	f.Float64Var(&r.HamWeight, "ham-weight", r.HamWeight, ofGraham+"how many `times` a use in ham counts")
	f.IntVar(&r.LeastCount, "least-count", r.LeastCount, ofGraham+"the `count` below which a word is unknown")
	f.BoolVar(&r.Chinese, "chinese", r.Chinese, ofGraham+"cut Chinese into characters and pairs")
	return r
}

// settle checks the rules once the flags are parsed. Giving one implies -model graham.
func (r *ruleFlags) settle(flags *flagSet, model *string, isDigit bool) error {
	given := ""
	flags.Visit(func(f *flag.Flag) {
		if strings.HasPrefix(f.Usage, ofGraham) {
			given = f.Name
		}
	})
	if given == "" {
		return nil
	}
	if isDigit || *model != "" && *model != "graham" {
		return misuse("-%s is a setting of the mail model named graham", given)
	}
	*model = "graham"
	if err := r.Check(); err != nil {
		return usageError{err}
	}
	return nil
}
