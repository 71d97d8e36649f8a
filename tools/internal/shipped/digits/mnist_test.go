package digits_test

import (
	"bytes"
	"image"
	"image/png"
	"math"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"golang.org/x/image/draw"

	"bayeslab/models/digit"
	"bayeslab/models/digit/digittest"
	"bayeslab/models/digitdata"
	"bayeslab/models/ink"
	"bayeslab/models/ink/inktest"
	"bayeslab/models/ink/picture"
	"bayeslab/tools/internal/digittrain"
	"bayeslab/tools/internal/fetch"
	"bayeslab/tools/internal/shipped/digits"
)

type items = []digitdata.Item

// once returns a function that reads a data set on its first call.
func once(folder func() (string, error), read func(string) (digits.Set, error)) func(testing.TB) digits.Set {
	load := sync.OnceValues(func() (digits.Set, error) {
		dir, err := folder()
		if err != nil {
			return digits.Set{}, err
		}
		return read(dir)
	})
	return func(t testing.TB) digits.Set {
		t.Helper()
		set, err := load()
		if err != nil {
			t.Fatal(err)
		}
		return set
	}
}

var mnist = once(fetch.MNIST, digits.MNIST)

func mnistTraining(t testing.TB) items { return slices.Concat(mnist(t).Training, mnist(t).Validation) }
func mnistTest(t testing.TB) items     { return mnist(t).Test }

func correct(model *digit.Model, set items) (n int) {
	for i := range set {
		if model.Classify(&set[i].Grid).Digit == set[i].Label {
			n++
		}
	}
	return n
}

func accuracy(model *digit.Model, set items) float64 {
	return 100 * float64(correct(model, set)) / float64(len(set))
}

func TestTextbookModelsGetTheirExactScores(t *testing.T) {
	for name, want := range map[string]int{"pixels": 8475, "binary": 8427} {
		trained, err := digittrain.Train(name, mnistTraining(t), nil)
		if err != nil {
			t.Fatal(err)
		}
		if !bytes.Equal(trained.Encode(), digittest.Shipped(t, name).Encode()) {
			t.Errorf("the shipped %s is not what training gives", name)
		}
		if got := correct(digittest.Shipped(t, name), mnistTest(t)); got != want {
			t.Errorf("%s gets %d right, want %d", name, got, want)
		}
	}
}

// A well-known script adds 2 to the denominator even with 8 levels, so that its
// likelihoods do not sum to 1. That alone accounts for its two more.
func TestTheSameCountsGive8477WithADenominatorOfTwo(t *testing.T) {
	var counts digit.Counts
	var images [digit.Digits]float64
	for _, item := range mnistTraining(t) {
		counts.Add(item.Label, &item.Grid)
		images[item.Label]++
	}
	for extra, want := range map[float64]int{8: 8475, 2: 8477} {
		var logP [digit.Digits][ink.Cells][ink.Levels]float64
		for d := range logP {
			for cell := range ink.Cells {
				for level, n := range counts.Count(d, cell) {
					logP[d][cell][level] = math.Log((float64(n) + 1) / (images[d] + extra))
				}
			}
		}
		got := 0
		for _, item := range mnistTest(t) {
			scores := make([]float64, digit.Digits)
			for d := range scores {
				scores[d] = math.Log((images[d] + 1) / (60_000 + 10))
				for cell, level := range &item.Grid {
					scores[d] += logP[d][cell][level]
				}
			}
			if scores[item.Label] == slices.Max(scores) {
				got++
			}
		}
		if got != want {
			t.Errorf("with n + %v: %d right, want %d", extra, got, want)
		}
	}
}

// checkStrokes holds the strokes model to its accuracy, calibration and doubt on a test set.
func checkStrokes(t *testing.T, set items, wantAccuracy float64) {
	model := digittest.Shipped(t, "strokes")
	var surplus [15]float64 // of confidence over correctness, by confidence
	doubted := inktest.Percent(len(set), func(i int) bool {
		v := model.Classify(&set[i].Grid)
		bin := &surplus[min(len(surplus)-1, int(v.P[v.Digit]*float64(len(surplus))))]
		if *bin += v.P[v.Digit]; v.Digit == set[i].Label {
			*bin--
		}
		return !v.Sure
	})
	var miscalibration float64
	for _, s := range surplus {
		miscalibration += 100 * math.Abs(s) / float64(len(set))
	}
	inktest.AtLeast(t, "% right", accuracy(model, set), wantAccuracy)
	inktest.AtMost(t, "% expected calibration error", miscalibration, 1)
	inktest.AtMost(t, "% not sure", doubted, 2)
}

func TestStrokesOnMNIST(t *testing.T) { checkStrokes(t, mnistTest(t), 99.45) }

func TestMNISTAsPictures(t *testing.T) {
	model, values := digittest.Shipped(t, "strokes"), mnistTestValues(t)
	set, encoder := mnistTest(t), png.Encoder{CompressionLevel: png.NoCompression}
	for name, negate := range map[string]byte{"light on dark": 0, "dark on light": 255} {
		pictureOf := func(i int) *image.Gray {
			img := image.NewGray(image.Rect(0, 0, ink.Side, ink.Side))
			for cell := range img.Pix {
				img.Pix[cell] = values[i*ink.Cells+cell] ^ negate
			}
			return img
		}
		inktest.AtLeast(t, "% right as PNG, "+name, inktest.Percent(len(set), func(i int) bool {
			var file bytes.Buffer
			if err := encoder.Encode(&file, pictureOf(i)); err != nil {
				t.Fatal(err)
			}
			img, err := picture.Decode(file.Bytes())
			if err != nil {
				t.Fatal(err)
			}
			return model.Classify(digittest.Pictured(t, img)).Digit == set[i].Label
		}), 99.3)
		inktest.AtLeast(t, "% unchanged when enlarged, "+name, inktest.Percent(500, func(i int) bool {
			large := image.NewRGBA(image.Rect(0, 0, 50+i%100, 50+i%100))
			draw.BiLinear.Scale(large, large.Rect, pictureOf(i), image.Rect(0, 0, ink.Side, ink.Side), draw.Src, nil)
			return model.Classify(digittest.Pictured(t, large)).Digit == model.Classify(&set[i].Grid).Digit
		}), 99)
	}
}

// mnistTestValues returns the test images' grey values, before quantizing.
func mnistTestValues(t *testing.T) []byte {
	dir, err := fetch.MNIST()
	if err != nil {
		t.Fatal(err)
	}
	data, err := digitdata.Load(filepath.Join(dir, "t10k-images-idx3-ubyte.gz"))
	if err != nil {
		t.Fatal(err)
	}
	return data[16:]
}

// checkTeaching holds every model to what one lesson and twenty must do.
func checkTeaching(t *testing.T, lessonsFrom, set items) {
	for _, name := range digit.Names {
		model, r := digittest.Shipped(t, name), inktest.Seeded()
		var mistakes []digit.Lesson
		for _, item := range set {
			if model.Classify(&item.Grid).Digit != item.Label {
				mistakes = append(mistakes, digit.Lesson{Digit: item.Label, Grid: item.Grid})
			}
		}
		inktest.AtLeast(t, "% of corrections that take, "+name, inktest.Percent(len(mistakes), func(i int) bool {
			return model.Taught(mistakes[i:i+1]).Classify(&mistakes[i].Grid).Digit == mistakes[i].Digit
		}), 95)

		var any20, corrections []digit.Lesson
		for _, i := range r.Perm(len(lessonsFrom)) {
			lesson := digit.Lesson{Digit: lessonsFrom[i].Label, Grid: lessonsFrom[i].Grid}
			if len(any20) < 20 {
				any20 = append(any20, lesson)
			}
			if len(corrections) < 20 && model.Classify(&lesson.Grid).Digit != lesson.Digit {
				corrections = append(corrections, lesson)
			}
		}
		before := accuracy(model, set)
		inktest.AtMost(t, "points lost to 20 lessons, "+name, before-accuracy(model.Taught(any20), set), 0.2)
		inktest.AtMost(t, "points lost to 20 corrections, "+name, before-accuracy(model.Taught(corrections), set), 0.2)
	}
}

func TestTeachingOnMNIST(t *testing.T) { checkTeaching(t, mnistTraining(t), mnistTest(t)) }

// BenchmarkTrainAndTestPixels is the work that scikit-learn's CategoricalNB is timed on.
func BenchmarkTrainAndTestPixels(b *testing.B) {
	training, test := mnistTraining(b), mnistTest(b)
	answers := make([]int, len(test))
	for b.Loop() {
		model, err := digittrain.Train("pixels", training, nil)
		if err != nil {
			b.Fatal(err)
		}
		digitdata.Each(len(test), func(i int) { answers[i] = model.Classify(&test[i].Grid).Digit })
	}
}
