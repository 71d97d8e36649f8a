package digitlab_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"testing"

	"bayeslab/models/digit"
	"bayeslab/models/digitlab"
	"bayeslab/models/ink"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// bars returns examples in which each digit is a noisy, slanting bar of its own.
func bars(n int, seed uint64) []digitlab.Example {
	random, examples := rand.New(rand.NewPCG(seed, 0)), make([]digitlab.Example, n)
	for i := range examples {
		e := &examples[i]
		e.Label = uint8(random.IntN(digit.Digits))
		for y := 4; y < 24; y++ {
			e.Grid[y*ink.Side+4+int(e.Label)*y/14+random.IntN(3)] = uint8(1 + random.IntN(7))
		}
	}
	return examples
}

func packed(examples []digitlab.Example) *digitlab.Examples {
	parts := slices.Collect(slices.Chunk(examples, digitlab.PartSize))
	return digitlab.NewExamples(len(examples), func(part int) ([]byte, error) { return digitlab.Pack(parts[part], gzip.BestSpeed) })
}

// literal is naive Bayes as a textbook writes it, true infinities included.
func literal(r digitlab.Recipe, training []digitlab.Example, g *ink.Grid) (scores [digit.Digits]float64) {
	measure := func(g *ink.Grid) (levels digit.Measured) {
		r.Measure(g, new(ink.Grid), &levels)
		for f := range levels {
			levels[f] /= uint8(ink.Levels / r.Levels)
		}
		return levels
	}
	var images [digit.Digits]float64
	var alike [digit.Digits][ink.Cells]float64
	x := measure(g)
	for _, e := range training[:r.Size] {
		images[e.Label]++
		for f, level := range measure(&e.Grid) {
			if level == x[f] {
				alike[e.Label][f]++
			}
		}
	}
	for d, n := range images {
		if scores[d] = math.Log((n + r.Smoothing) / (float64(r.Size) + 10*r.Smoothing)); r.EqualPriors {
			scores[d] = math.Log(0.1)
		}
		for _, count := range alike[d][:r.Features()] {
			scores[d] += math.Log((count + r.Smoothing) / (n + float64(r.Levels)*r.Smoothing))
		}
	}
	return scores
}

// One trainer takes recipes in any order, so what it remembers is tested too.
func TestEveryRecipeGivesTheLiteralFormula(t *testing.T) {
	training, test := bars(1100, 1), bars(4, 2)
	trainer := digitlab.NewTrainer(digitlab.Set{Training: packed(training), HeldBack: packed(test)})
	random := rand.New(rand.NewPCG(3, 0))
	for range 40 {
		r := digitlab.Recipe{
			Measures: digit.Measures{Straighten: random.IntN(2) == 0, Edges: random.IntN(2) == 0},
			Settings: digit.Settings{Levels: 2 << random.IntN(3), Smoothing: []float64{0, 0.01, 1, 100}[random.IntN(4)], EqualPriors: random.IntN(2) == 0},
			Size:     []int{100, 333, 1100}[random.IntN(3)],
		}
		if random.IntN(5) == 0 {
			trainer.Forget(r.Measures)
		}
		made := must(trainer.Train(r))
		model := must(digit.Decode(made.Encode()))
		for i, outcome := range must(trainer.Test(made, len(test))) {
			g := &test[i].Grid
			want, v := literal(r, training, g), model.Classify(g)
			for d, score := range v.Score {
				if isZero := math.IsInf(want[d], -1); isZero != (score <= digit.LogZero) || !isZero && math.Abs(score-want[d]) > 0.02 {
					t.Fatalf("%+v: digit %d scores %v, want %v", r, d, score, want[d])
				}
			}
			if none := math.IsInf(slices.Max(want[:]), -1); none != v.RuledOut || none != (outcome.Answer == digit.NoAnswer) || none && v.Sure || !none && int(outcome.Answer) != v.Digit {
				t.Fatalf("%+v: the test answers %d, and the verdict %d, ruled out: %t", r, outcome.Answer, v.Digit, v.RuledOut)
			}
			reasons, unexplained := v.Reasons(g, v.RunnerUp()), v.Score[v.Digit]-v.Score[v.RunnerUp()]
			for _, evidence := range reasons.Cells {
				unexplained -= evidence
			}
			if !(math.Abs(unexplained-reasons.Prior) < 1e-4) {
				t.Fatalf("%+v: the reasons leave %v unexplained", r, unexplained-reasons.Prior)
			}
		}
	}
}

func TestOnlyACustomModelNeedsTheSecondFormat(t *testing.T) {
	trainer := digitlab.NewTrainer(digitlab.Set{Training: packed(bars(10, 1))})
	for levels, header := range map[int]string{8: "BLDM\x01", 2: "BLDM\x01", 4: "BLDM\x02"} {
		if file := must(trainer.Train(digitlab.Recipe{Settings: digit.Textbook(levels), Size: 10})).Encode(); !bytes.HasPrefix(file, []byte(header)) {
			t.Errorf("%d levels: the file starts with %q", levels, file[:5])
		}
	}
}

func TestAFailedFetchIsTriedAgain(t *testing.T) {
	file, offline := must(digitlab.Pack(bars(10, 1), gzip.BestSpeed)), errors.New("offline")
	var tries atomic.Int32
	examples := digitlab.NewExamples(10, func(int) ([]byte, error) {
		switch tries.Add(1) {
		case 1:
			return nil, offline
		case 2:
			return file[:len(file)/2], nil
		}
		return file, nil
	})
	if _, err := examples.At(0); !errors.Is(err, offline) {
		t.Errorf("offline: got %v", err)
	}
	if _, err := examples.At(0); err == nil {
		t.Error("half a file was taken")
	}
	if last := must(examples.At(9)); *last != bars(10, 1)[9] {
		t.Error("the example has changed")
	}
}

func TestHoldBackMixesSortedExamples(t *testing.T) {
	examples := bars(1000, 1)
	slices.SortFunc(examples, func(a, b digitlab.Example) int { return int(a.Label) - int(b.Label) })
	training, test := digitlab.HoldBack(examples)
	labels := map[uint8]bool{}
	for _, e := range test {
		labels[e.Label] = true
		if slices.Contains(training, e) {
			t.Fatal("a test example is trained on")
		}
	}
	if len(training) != 800 || len(test) != 200 || len(labels) != digit.Digits {
		t.Errorf("%d to train on, and %d of %d digits to test on", len(training), len(test), len(labels))
	}
}
