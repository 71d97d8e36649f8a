package digits_test

import (
	"compress/gzip"
	"path/filepath"
	"testing"

	"bayeslab/models/digit"
	"bayeslab/models/digitdata"
	"bayeslab/models/digitlab"
	"bayeslab/tools/internal/fetch"
)

// packedMNIST returns a half of that set as the lab gets it.
func packedMNIST(t *testing.T, prefix string) *digitlab.Examples {
	dir, err := fetch.MNIST()
	if err != nil {
		t.Fatal(err)
	}
	items, err := digitdata.Read(filepath.Join(dir, prefix+"-images-idx3-ubyte.gz"))
	if err != nil {
		t.Fatal(err)
	}
	return digitlab.NewExamples(len(items), func(part int) ([]byte, error) {
		var examples []digitlab.Example
		for _, item := range items[part*digitlab.PartSize:][:digitlab.PartSize] {
			examples = append(examples, digitlab.Example{Label: uint8(item.Label), Grid: item.Grid})
		}
		return digitlab.Pack(examples, gzip.NoCompression)
	})
}

// The figures come from testdata/sklearn_figures.py, which shares no code with the lab.
func TestTheLabAgreesWithScikitLearn(t *testing.T) {
	trainer := digitlab.NewTrainer(digitlab.Set{Training: packedMNIST(t, "train"), HeldBack: packedMNIST(t, "t10k")})
	for _, c := range []struct {
		size, levels        int
		smoothing           float64
		equalPriors         bool
		correct, unanswered int
	}{
		{60000, 8, 1, false, 8475, 0},
		{60000, 2, 1, false, 8427, 0},
		{60000, 4, 1, false, 8472, 0},
		{60000, 8, 1, true, 8478, 0},
		{60000, 8, 0.01, false, 8500, 0},
		{60000, 4, 100, false, 8249, 0},
		{60000, 8, 0, false, 8439, 34},
		{60000, 2, 0, true, 8431, 4},
		{1000, 8, 1, false, 7774, 0},
		{1000, 2, 0, false, 7306, 736},
		{100, 4, 0.1, true, 6532, 0},
		{100, 8, 1, false, 3946, 0},
	} {
		model, err := trainer.Train(digitlab.Recipe{Size: c.size, Settings: digit.Settings{Levels: c.levels, Smoothing: c.smoothing, EqualPriors: c.equalPriors}})
		if err != nil {
			t.Fatal(err)
		}
		outcomes, err := trainer.Test(model, digitlab.MNISTTest)
		unanswered := 0
		for _, o := range outcomes {
			if o.Answer == digit.NoAnswer {
				unanswered++
			}
		}
		if correct := digitlab.Correct(outcomes); err != nil || correct != c.correct || unanswered != c.unanswered {
			t.Errorf("%+v: got %d right and %d unanswered, %v", c, correct, unanswered, err)
		}
	}
}
