package cli

import (
	"os"
	"path/filepath"
	"testing"

	"bayeslab/models/spam"
)

func TestTheLabsRulesTravelInTheModelsFile(t *testing.T) {
	d := newDesk(t, map[string]string{"data/ham/1": lunch, "data/spam/1": scam})
	d.run(exitOK, "train mail -clues 3 -highest -threshold 0.5 -unknown 0.6 -ham-weight 1.5 -least-count 1 -chinese -o own.blob data").says("Trained graham")
	file, err := os.ReadFile(filepath.Join(d.dir, "own.blob"))
	d.check(err)
	model, err := spam.Decode(file)
	d.check(err)
	if want := (spam.Rules{Clues: 3, Highest: true, Threshold: 0.5, UnknownP: 0.6, HamWeight: 1.5, LeastCount: 1, Chinese: true}); model.Rules() != want {
		t.Errorf("the rules are %+v", model.Rules())
	}
	d.run(exitUsage, "train mail -model modern -clues 3 -o own.blob data").says("-clues", "graham")
	d.run(exitUsage, "train digit -highest -o own.blob data").says("-highest", "graham")
	d.run(exitUsage, "train mail -threshold 90 -o own.blob data").says("threshold", "below 1")
}
