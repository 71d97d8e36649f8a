package digit_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"testing"

	"bayeslab/models/blob"
	"bayeslab/models/digit"
	"bayeslab/models/digit/digittest"
	"bayeslab/models/ink"
	"bayeslab/models/ink/inktest"
)

func Example() {
	model, _ := digit.Shipped("strokes")
	grid, _ := ink.Drawing{{{X: 0, Y: 0}, {X: 60, Y: 0}, {X: 20, Y: 100}}}.Grid()
	verdict := model.Classify(&grid)
	fmt.Println(verdict.Digit, verdict.Sure)
	fmt.Println(len(verdict.Against(1).Evidence), "pieces of evidence")
	// Output:
	// 7 true
	// 392 pieces of evidence
}

func ExampleModel_Taught() {
	model, _ := digit.Shipped("strokes")
	grid, _ := ink.Drawing{{{X: 0, Y: 0}, {X: 60, Y: 0}, {X: 20, Y: 100}}}.Grid()
	personal := model.Taught([]digit.Lesson{{Digit: 1, Grid: grid}})
	fmt.Println(model.Classify(&grid).Digit, personal.Classify(&grid).Digit)
	// Output: 7 1
}

func TestBlankHasNoAnswer(t *testing.T) {
	for _, name := range digit.Names {
		v := digittest.Shipped(t, name).Classify(new(ink.Grid))
		if !v.Blank || v.Sure || v.P != [10]float64{} || v.Against(3).Evidence != nil {
			t.Errorf("%s: got %+v", name, v.P)
		}
	}
}

func TestClassifyDoesNotAllocate(t *testing.T) {
	grid := inktest.Grid(t, inktest.Hands[0].Drawing)
	for _, name := range digit.Names {
		model := digittest.Shipped(t, name).Taught([]digit.Lesson{{Digit: 6, Grid: *grid}})
		if n := testing.AllocsPerRun(10, func() { model.Classify(grid) }); n != 0 {
			t.Errorf("%s allocates %v times", name, n)
		}
	}
}

func TestLaterLessonsOverruleEarlierOnes(t *testing.T) {
	grid := inktest.Grid(t, inktest.Hands[0].Drawing)
	for _, name := range digit.Names {
		lessons := []digit.Lesson{{Digit: 12, Grid: *grid}, {Digit: 5}} // these two are passed over
		for _, d := range []int{6, 3, 0, 6, 6, 1} {
			lessons = append(lessons, digit.Lesson{Digit: d, Grid: *grid})
			if v := digittest.Shipped(t, name).Taught(lessons).Classify(grid); v.Digit != d || !v.Sure {
				t.Errorf("%s: taught %d, got %d (%s)", name, d, v.Digit, v.Doubt)
			}
		}
	}
}

func TestPortraitsLookLikeTheirDigits(t *testing.T) {
	for _, name := range digit.Names {
		model := digittest.Shipped(t, name)
		for d := range digit.Digits {
			inktest.AtLeast(t, fmt.Sprintf("%% of %s portraits of %d read", name, d), inktest.Percent(model.Styles(d), func(style int) bool {
				portrait := model.Portrait(d, style)
				return !portrait.Blank() && digittest.Shipped(t, "strokes").Classify(&portrait).Digit == d
			}), 70)
		}
	}
}

func TestBlobsRoundTripAndAreSmall(t *testing.T) {
	grid := inktest.Grid(t, inktest.Hands[8].Drawing)
	for name, limit := range map[string]float64{"strokes": 55, "pixels": 45, "binary": 45} {
		file := digittest.Shipped(t, name).Encode()
		again, err := digit.Decode(file)
		if err != nil {
			t.Fatal(err)
		}
		if again.Name() != name || !bytes.Equal(again.Encode(), file) || again.Classify(grid).P != digittest.Shipped(t, name).Classify(grid).P {
			t.Errorf("%s changed on the way through its file", name)
		}
		var zipped bytes.Buffer
		w := gzip.NewWriter(&zipped)
		if _, err := w.Write(file); errors.Join(err, w.Close()) != nil {
			t.Fatal(err)
		}
		inktest.AtMost(t, "kB of "+name, float64(len(file))/1000, 100)
		inktest.AtMost(t, "kB of "+name+" gzipped", float64(zipped.Len())/1000, limit)
	}
}

var format = blob.Format{Magic: "BLDM", Version: 1}

func TestDecodeNamesTheCause(t *testing.T) {
	good := digittest.Shipped(t, "strokes").Encode()
	payload, _ := format.Open(good)
	for name, c := range map[string]struct {
		file []byte
		want error
	}{
		"foreign":        {[]byte("GIF89a"), blob.ErrForeign},
		"cut short":      {good[:len(good)/2], blob.ErrDamaged},
		"newer":          {blob.Format{Magic: "BLDM", Version: 3}.Seal(payload), blob.ErrNewer},
		"no styles":      {format.Seal(append(payload[:5:5], 0)), blob.ErrDamaged},
		"too many inked": {format.Seal([]byte{1, 2, 2, 1}), blob.ErrDamaged},
		"unknown kind":   {format.Seal([]byte{4}), blob.ErrDamaged},
	} {
		if _, err := digit.Decode(c.file); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
	if _, err := digit.Shipped("neural"); err == nil {
		t.Error("an unknown name was accepted")
	}
}

// FuzzDecode patches a real payload and seals it again, to get past the checksum.
func FuzzDecode(f *testing.F) {
	f.Add(true, uint32(1), []byte{0xFF, 0xFF, 0xFF, 0x7F})
	f.Add(false, uint32(1), []byte{0xFF, 0xFF, 0xFF, 0xFF, 0x0F})
	grid := inktest.Grid(f, inktest.Hands[8].Drawing)
	f.Fuzz(func(t *testing.T, strokes bool, at uint32, patch []byte) {
		payload, _ := format.Open(digittest.Shipped(t, map[bool]string{true: "strokes", false: "pixels"}[strokes]).Encode())
		copy(payload[int(at)%len(payload):], patch)
		if model, err := digit.Decode(format.Seal(payload)); err == nil {
			if v := model.Classify(grid); !(v.P[v.Digit] >= 0.099 && v.P[v.Digit] <= 1.001) {
				t.Errorf("got the probabilities %v", v.P)
			}
		}
	})
}
