package digittrain

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"bayeslab/models/digit"
	"bayeslab/models/digitdata"
	"bayeslab/models/ink"
	"bayeslab/models/ink/inktest"
	"bayeslab/tools/internal/fetch"
)

func Example() {
	items, _ := digitdata.Parse("mine.jsonl", []byte(`
		{"strokes":[[[0,0],[0,9]]],"label":1}
		{"strokes":[[[0,0],[6,0],[2,9]]],"label":7}`))
	model, _ := Train("strokes", items, nil)
	grid, _ := ink.Drawing{{{X: 0, Y: 1}, {X: 50, Y: 0}, {X: 25, Y: 80}}}.Grid()
	fmt.Println(model.Classify(&grid).Digit)
	// Output: 7
}

func mnistTraining(t *testing.T) []digitdata.Item {
	dir, err := fetch.MNIST()
	if err != nil {
		t.Fatal(err)
	}
	items, err := digitdata.Read(filepath.Join(dir, "train-images-idx3-ubyte.gz"))
	if err != nil {
		t.Fatal(err)
	}
	return items
}

func train(t *testing.T, name string, items []digitdata.Item) *digit.Model {
	t.Helper()
	model, err := Train(name, items, nil)
	if err != nil {
		t.Fatal(err)
	}
	return model
}

func percentRight(model *digit.Model, items []digitdata.Item) float64 {
	right := 0
	for i := range items {
		if model.Classify(&items[i].Grid).Digit == items[i].Label {
			right++
		}
	}
	return 100 * float64(right) / float64(len(items))
}

func firstOfEach(items []digitdata.Item, n int) (few []digitdata.Item) {
	var taken [digit.Digits]int
	for i := range items {
		if taken[items[i].Label]++; taken[items[i].Label] <= n {
			few = append(few, items[i])
		}
	}
	return few
}

func TestLearnsFromLittle(t *testing.T) {
	items := mnistTraining(t)
	for each, want := range map[int]float64{3: 80, 100: 97} {
		got := percentRight(train(t, "strokes", firstOfEach(items, each)), items[55_000:])
		if t.Logf("%d of each digit: %.1f%% right on other people's", each, got); got < want {
			t.Errorf("want %v%%", want)
		}
	}
}

func TestLearnsTheLabelsItIsGiven(t *testing.T) {
	var items []digitdata.Item
	for _, hand := range inktest.Hands {
		grid, err := hand.Drawing.Grid()
		items = append(items, digitdata.Item{Label: 9 - hand.Digit, Grid: grid, Drawing: hand.Drawing, Err: err})
	}
	if got := percentRight(train(t, "strokes", items), items); got < 100 {
		t.Errorf("%.0f%% right", got)
	}
}

func TestSameBytesOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	items := firstOfEach(mnistTraining(t), 5)
	for _, name := range digit.Names {
		runtime.GOMAXPROCS(1)
		want := train(t, name, items).Encode()
		runtime.GOMAXPROCS(5)
		if !bytes.Equal(train(t, name, items).Encode(), want) {
			t.Errorf("%s differs", name)
		}
	}
}

func TestTrainNamesWhatIsWrong(t *testing.T) {
	for _, c := range []struct {
		name  string
		items []digitdata.Item
		want  string
	}{
		{"pixels", nil, "no digits"},
		{"pixels", []digitdata.Item{{Name: "a.png", Label: digitdata.NoLabel}}, "a.png has no label"},
		{"strokes", []digitdata.Item{{Name: "a.png", Err: errors.New("torn")}}, "a.png: torn"},
		{"strokes", []digitdata.Item{{Label: 3}}, "blank"},
		{"neural", []digitdata.Item{{Label: 3}}, "choose from"},
	} {
		if _, err := Train(c.name, c.items, nil); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

// The trainer has its own scorer, for log-odds that are not yet rounded.
func TestTrainerScoresAsTheModelDoes(t *testing.T) {
	examples := examplesOf(firstOfEach(mnistTraining(t), 1), usual)
	mix := firstMixture(&stream{examples: examples})
	styles := mix.rounded()
	for i := range styles {
		for f, odds := range styles[i].LogOdds {
			mix.styles[i].logOdds[f] = float32(odds) * digit.OddsStep
		}
	}
	mix = newMixture(mix.styles)
	model, err := digit.FromStyles(styles, 1000) // so sharp that a digit scores as its best style
	if err != nil {
		t.Fatal(err)
	}
	x := sample{from: &examples[0]}
	x.observe(x.from.grid)
	scores := make([]float32, len(styles))
	mix.score(&x.levels, scores)
	v := model.Classify(x.from.grid)
	got, want := float64(scores[mix.best(0, scores)]-scores[mix.best(1, scores)]), v.Score[0]-v.Score[1]
	if math.Abs(got-want) > 0.05 {
		t.Errorf("got %v, want %v", got, want)
	}
}
