package cli

import (
	"os"
	"path/filepath"
	"testing"

	"bayeslab/models/digit"
	"bayeslab/models/spam"
	"bayeslab/tools/internal/fetch"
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
	d.run(exitUsage, "train digit -highest -o own.blob data").says("graham")
	d.run(exitUsage, "train mail -threshold 90 -o own.blob data").says("threshold", "below 1")
}

func TestTheLabsRecipeTravelsInTheModelsFile(t *testing.T) {
	d := newDesk(t, nil)
	mnist, err := fetch.MNIST()
	d.check(err)
	data := filepath.Join(mnist, mnistTest)
	d.run(exitOK, "train digit -levels 4 -smoothing 0.5 -prior equal -straighten -edges -size 300 -o own.blob", data).says("Trained pixels on 300 digits")
	file, err := os.ReadFile(filepath.Join(d.dir, "own.blob"))
	d.check(err)
	model, err := digit.Decode(file)
	d.check(err)
	counts, settings, _ := model.Counted()
	if counts.Total() != 300 || counts.Measures != (digit.Measures{Straighten: true, Edges: true}) || settings != (digit.Settings{Levels: 4, Smoothing: 0.5, EqualPriors: true}) {
		t.Errorf("it counted %d with %+v and %+v", counts.Total(), counts.Measures, settings)
	}
	d.run(exitUsage, "train digit -model strokes -edges -o own.blob", data).says("-edges", "pixels")
	d.run(exitUsage, "train digit -levels 3 -o own.blob", data).says("2, 4 or 8")
	d.run(exitUsage, "train digit -prior flat -o own.blob", data).says("counted or equal")
}
