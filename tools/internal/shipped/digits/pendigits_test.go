//go:build data

package digits_test

import (
	"errors"
	"math"
	"os"
	"slices"
	"testing"

	"bayeslab/models/digit"
	"bayeslab/models/digit/digittest"
	"bayeslab/models/ink"
	"bayeslab/models/ink/inktest"
	"bayeslab/tools/internal/shipped/digits"
)

func dataDir() (string, error) {
	if dir := os.Getenv("BAYESLAB_DATA"); dir != "" {
		return dir, nil
	}
	return "", errors.New("set BAYESLAB_DATA to the folder that holds pendigits/ and forms/")
}

var pendigits, forms = once(dataDir, digits.Pendigits), once(dataDir, digits.Forms)

func penTraining(t testing.TB) items {
	return slices.Concat(pendigits(t).Training, pendigits(t).Validation)
}
func penTest(t testing.TB) items { return pendigits(t).Test }

func TestStrokesOnPendigits(t *testing.T) {
	checkStrokes(t, penTest(t), 98.5)
	for _, name := range digit.Names[1:] {
		t.Logf("%% right, %s: %.2f", name, accuracy(digittest.Shipped(t, name), penTest(t)))
	}
}

func TestSizePlaceAndSpeedChangeLittle(t *testing.T) {
	model, set, r := digittest.Shipped(t, "strokes"), penTest(t), inktest.Seeded()
	pixels := func(d ink.Drawing, size, corner float64) ink.Drawing {
		return inktest.Mouse(inktest.Placed(d, size, corner, corner), 0, r)
	}
	for name, change := range map[string]func(ink.Drawing) ink.Drawing{
		"40 px at the top left":     func(d ink.Drawing) ink.Drawing { return pixels(d, 40, 2) },
		"40 px at the bottom right": func(d ink.Drawing) ink.Drawing { return pixels(d, 40, 558) },
		"filling the pad":           func(d ink.Drawing) ink.Drawing { return pixels(d, 600, 0) },
		"between 0 and 1":           func(d ink.Drawing) ink.Drawing { return inktest.Placed(d, 0.2, 0.7, 0.7) },
		"slow":                      func(d ink.Drawing) ink.Drawing { return inktest.Slow(d, 1) },
		"twice as fast":             func(d ink.Drawing) ink.Drawing { return inktest.Fast(d, 2) },
		"three times as fast":       func(d ink.Drawing) ink.Drawing { return inktest.Fast(d, 3) },
		"shaky":                     func(d ink.Drawing) ink.Drawing { return inktest.Mouse(inktest.Slow(pixels(d, 200, 50), 4), 2, r) },
	} {
		got := inktest.Percent(len(set), func(i int) bool {
			return model.Classify(inktest.Grid(t, change(set[i].Drawing))).Digit == set[i].Label
		})
		inktest.AtMost(t, "points changed, "+name, math.Abs(got-accuracy(model, set)), 0.3)
	}
}

func TestRealPairsAreDoubted(t *testing.T) {
	model, set, r := digittest.Shipped(t, "strokes"), penTest(t), inktest.Seeded()
	inktest.AtLeast(t, "% not sure", inktest.Percent(1000, func(int) bool {
		pair := inktest.SideBySide(set[r.IntN(len(set))].Drawing, set[r.IntN(len(set))].Drawing, r)
		return !model.Classify(inktest.Grid(t, pair)).Sure
	}), 90)
}

func TestTeachingOnPendigits(t *testing.T) {
	t.Run("pendigits", func(t *testing.T) { checkTeaching(t, penTraining(t), penTest(t)) })
	t.Run("MNIST", func(t *testing.T) { checkTeaching(t, penTraining(t), mnistTest(t)) })
}

func TestThreeDrawingsOfEachDigitCutAWritersErrors(t *testing.T) {
	lessons, others := map[int][]digit.Lesson{}, map[int]items{}
	taught := map[[2]int]int{}
	for _, item := range penTest(t) {
		if key := [2]int{item.Writer, item.Label}; taught[key] < 3 {
			taught[key]++
			lessons[item.Writer] = append(lessons[item.Writer], digit.Lesson{Digit: item.Label, Grid: item.Grid})
		} else {
			others[item.Writer] = append(others[item.Writer], item)
		}
	}
	for name, want := range map[string]float64{"strokes": 100.0 / 3, "pixels": 20, "binary": 20} {
		model := digittest.Shipped(t, name)
		var before, after int
		for writer, set := range others {
			before += len(set) - correct(model, set)
			after += len(set) - correct(model.Taught(lessons[writer]), set)
		}
		t.Logf("%s: %d errors before and %d after, by %d writers", name, before, after, len(others))
		inktest.AtLeast(t, "% of errors cut, "+name, 100*float64(before-after)/float64(before), want)
	}
}
