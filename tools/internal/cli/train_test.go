package cli

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"bayeslab/tools/internal/fetch"
)

func TestTrainAndEvalDigits(t *testing.T) {
	d := newDesk(t, nil)
	mnist, err := fetch.MNIST()
	d.check(err)
	d.run(exitOK, "train digit -model pixels -o own.blob", filepath.Join(mnist, "train-images-idx3-ubyte.gz")).says("60000 digits")

	test := filepath.Join(mnist, "t10k-images-idx3-ubyte.gz")
	d.run(exitOK, "eval digit -model own.blob", test).says("8475 of 10000 correct (84.75%)", "Rows are the truth", "Worst mistakes", " taken for ")
	e := lines[evaluation](d.run(exitOK, "eval digit -json -model binary", test))[0]
	total, diagonal := 0, 0
	for truth, row := range e.Confusion {
		diagonal += row[truth]
		for _, n := range row {
			total += n
		}
	}
	if e.Model != "binary" || e.Correct != 8427 || diagonal != e.Correct || total != e.Total || len(e.Worst) != worstShown {
		t.Errorf("got %+v", e)
	}
}

func TestEvalMail(t *testing.T) {
	d := newDesk(t, map[string]string{
		"data/ham/1": lunch, "data/ham/2": lunch, "data/ham/odd": scam,
		"data/spam/1": scam, "data/spam/sealed": "-----BEGIN PGP MESSAGE-----",
		"data/README": "What is here.",
	})
	d.run(exitOK, "eval mail data").says("Passed over 1 message with no label", "3 of 5 correct", "Ham flagged: 1 of 3", "Spam missed: 1 of 2", "ham taken for spam", "odd")
	e := lines[evaluation](d.run(exitOK, "eval mail -json data"))[0]
	if diff := cmp.Diff([][]int{{2, 0, 1}, {0, 1, 1}}, e.Confusion); diff != "" || e.Model != "modern" || e.Unsure != 1 {
		t.Errorf("got %+v\n%s", e, diff)
	}
}

func TestTrainMailAndListItsWords(t *testing.T) {
	// The labels are the wrong way round, so only the new model can give them.
	files := map[string]string{"scam.txt": scam}
	for name := range strings.FieldsSeq("ann bob cat dan eve fay") {
		files["ham/"+name], files["spam/"+name] = scam+name, lunch+name
	}
	d := newDesk(t, files)
	for _, kind := range []string{"modern", "graham"} {
		d.run(exitOK, "train mail ham spam -o own.blob -model "+kind).says("12 messages")
		d.run(exitOK, "mail -model own.blob scam.txt").says("ham (")
	}
	d.run(exitOK, "words -model own.blob meeting zebra").says("0.9900       6       0  meeting\n", "0.4000       0       0  zebra  (never seen)")
	words := lines[wordAnswer](d.run(exitOK, "words -model own.blob -json -top 2"))
	if len(words) != 4 || words[0].P < 0.9 || words[3].P > 0.1 {
		t.Errorf("got %+v", words)
	}

	before := d.read("own.blob")
	d.run(exitFailed, "train mail -o own.blob ham").says("both spam and ham")
	if d.read("own.blob") != before {
		t.Error("a failed training changed the model's file")
	}
}
