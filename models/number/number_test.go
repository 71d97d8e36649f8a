package number_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"bayeslab/models/digit"
	"bayeslab/models/digit/digittest"
	"bayeslab/models/ink"
	"bayeslab/models/ink/inktest"
	"bayeslab/models/number"
)

func Example() {
	model, _ := digit.Shipped("strokes")
	cut, _ := new(number.Cutter).Strokes(model, ink.Drawing{
		{{X: 0, Y: 0}, {X: 0, Y: 100}},
		{{X: 30, Y: 98}},
		{{X: 50, Y: 0}, {X: 110, Y: 0}, {X: 70, Y: 100}},
	})
	reading := cut.Read(model)
	fmt.Println(reading.Text, reading.Sure)
	// Output: 1.7 true
}

func read(t testing.TB, name string, d ink.Drawing) number.Reading {
	t.Helper()
	model := digittest.Shipped(t, name)
	cut, err := new(number.Cutter).Strokes(model, d)
	if err != nil {
		t.Fatal(err)
	}
	return cut.Read(model)
}

func anyDigits(n int, r *rand.Rand) (text string) {
	for range n {
		text += fmt.Sprint(r.IntN(10))
	}
	return text
}

// check holds readings of what write gives to being right, and to being not sure where they are not.
func check(t *testing.T, what string, leastRight float64, write func(r *rand.Rand) (ink.Drawing, string)) {
	t.Helper()
	const trials = 200
	r, sureAndWrong := inktest.Seeded(), 0.0
	inktest.AtLeast(t, "% right: "+what, inktest.Percent(trials, func(int) bool {
		drawing, want := write(r)
		got := read(t, "strokes", drawing)
		if got.Sure && got.Text != want {
			sureAndWrong += 100.0 / trials
			t.Logf("%s: %q read as %q", what, want, got.Text)
		}
		if len(got.Digits) > 1 && got.Whole.Sure {
			t.Errorf("%q is surely the one digit %d", got.Text, got.Whole.Digit)
		}
		return got.Text == want
	}), leastRight)
	inktest.AtMost(t, "% sure and wrong: "+what, sureAndWrong, 2)
}

func moved(d ink.Drawing, right, down float64) ink.Drawing {
	return inktest.Map(d, func(x, y float64) (float64, float64) { return x + right, y + down })
}

func TestNumbersAreRead(t *testing.T) {
	changed := func(change func(d ink.Drawing, r *rand.Rand) ink.Drawing) func(*rand.Rand) (ink.Drawing, string) {
		return func(r *rand.Rand) (ink.Drawing, string) {
			text := anyDigits(2+r.IntN(5), r)
			return change(inktest.Written(text, 0.08, 0.4, r), r), text
		}
	}
	check(t, "strokes in any order", 98, changed(func(d ink.Drawing, r *rand.Rand) ink.Drawing {
		r.Shuffle(len(d), func(i, j int) { d[i], d[j] = d[j], d[i] })
		return d
	}))
	check(t, "sloping", 97, changed(func(d ink.Drawing, r *rand.Rand) ink.Drawing {
		slope := 0.4*r.Float64() - 0.2
		return inktest.Map(d, func(x, y float64) (float64, float64) { return x, y + slope*x })
	}))
	check(t, "slanted", 95, changed(func(d ink.Drawing, _ *rand.Rand) ink.Drawing {
		return inktest.Map(d, func(x, y float64) (float64, float64) { return x - 0.35*y, y })
	}))
	check(t, "in any unit", 98, changed(func(d ink.Drawing, r *rand.Rand) ink.Drawing {
		size := math.Pow(10, 8*r.Float64()-3)
		return inktest.Placed(d, size, 2*size, -size)
	}))
	check(t, "underlined", 97, changed(func(d ink.Drawing, _ *rand.Rand) ink.Drawing {
		box := d.Bounds()
		return append(d, ink.Stroke{{X: box.Min.X, Y: box.Max.Y + 15}, {X: box.Max.X + 30, Y: box.Max.Y + 20}})
	}))
	check(t, "one digit", 99, func(r *rand.Rand) (ink.Drawing, string) {
		text := anyDigits(1, r)
		return inktest.Written(text, 0, 0, r), text
	})
	check(t, "ten digits, some far apart", 97, func(r *rand.Rand) (ink.Drawing, string) {
		text := anyDigits(10, r)
		return inktest.Written(text, 0.1, 3, r), text
	})
	check(t, "16 and 11, close together", 97, func(r *rand.Rand) (ink.Drawing, string) {
		text := []string{"16", "11"}[r.IntN(2)]
		return inktest.Written(text, 0.04, 0.15, r), text
	})
	check(t, "touching", 80, func(r *rand.Rand) (ink.Drawing, string) {
		text := anyDigits(2, r)
		return inktest.Written(text, -0.05, 0, r), text
	})
	check(t, "on several lines", 96, func(r *rand.Rand) (d ink.Drawing, text string) {
		var lines []string
		for line := range 2 + r.IntN(2) {
			lines = append(lines, anyDigits(1+r.IntN(3), r))
			d = append(d, moved(inktest.Written(lines[line], 0.1, 0.4, r), 30*r.Float64(), float64(135*line))...)
		}
		return d, strings.Join(lines, "\n")
	})
}

func TestMarksAreKept(t *testing.T) {
	for _, mark := range []string{".", ",", "-", ":"} {
		check(t, "with "+mark, 96, func(r *rand.Rand) (ink.Drawing, string) {
			text := anyDigits(1+r.IntN(2), r) + mark + anyDigits(1+r.IntN(2), r)
			return inktest.Written(text, 0.06, 0.3, r), text
		})
	}
	for _, text := range []string{"-5", ".5", "-12.5"} {
		if got := read(t, "strokes", inktest.Written(text, 0.2, 0.3, inktest.Seeded())); got.Text != text || got.Whole.Sure {
			t.Errorf("%q: got %q, and sure as one digit is %v", text, got.Text, got.Whole.Sure)
		}
	}
}

func TestOtherMarksAreDoubted(t *testing.T) {
	for name, mark := range map[string]ink.Drawing{
		"a slash":        {{{X: 175, Y: 25}, {X: 115, Y: 165}}},
		"a plus":         {{{X: 120, Y: 95}, {X: 170, Y: 95}}, {{X: 145, Y: 70}, {X: 145, Y: 120}}},
		"an equals sign": {{{X: 120, Y: 85}, {X: 170, Y: 85}}, {{X: 120, Y: 110}, {X: 170, Y: 110}}},
		"a raised point": {{{X: 145, Y: 95}}},
	} {
		r := inktest.Seeded()
		if got := read(t, "strokes", slices.Concat(inktest.Written("3", 0, 0, r), mark, moved(inktest.Written("8", 0, 0, r), 180, 0))); got.Sure {
			t.Errorf("%s: surely %q", name, got.Text)
		}
	}
}

func TestDigitsJoinedInOneStrokeAreParted(t *testing.T) {
	two, zero := inktest.Hands[7].Drawing[0], moved(inktest.Hands[0].Drawing, 70, 0)[0]
	if got := read(t, "strokes", ink.Drawing{slices.Concat(two, zero[12:], zero[:13])}); got.Text != "20" {
		t.Errorf("got %q", got.Text)
	}
}

func TestAnEightOfTwoRingsIsOneDigit(t *testing.T) {
	ring := inktest.Map(inktest.Hands[0].Drawing, func(x, y float64) (float64, float64) { return 0.8 * x, y / 2 })
	eight := slices.Concat(ring, moved(ring, 0, 52))
	for want, d := range map[string]ink.Drawing{"8": eight, "88": slices.Concat(eight, moved(eight, 75, 0))} {
		if got := read(t, "strokes", d); got.Text != want {
			t.Errorf("got %q, want %q", got.Text, want)
		}
	}
}

func TestJunkIsDoubtedUnderEveryModel(t *testing.T) {
	for _, model := range digit.Names {
		for name, junk := range inktest.Junk {
			r := inktest.Seeded()
			inktest.AtLeast(t, "% not sure: "+name+" under "+model, inktest.Percent(100, func(int) bool {
				got := read(t, model, junk(r))
				return !got.Whole.Sure && (!got.Sure || name == "two digits")
			}), 94)
		}
	}
}

func TestALessonOverrulesTheCritic(t *testing.T) {
	plus := inktest.Junk["plus sign"](inktest.Seeded())
	for _, name := range digit.Names {
		model := digittest.Shipped(t, name).Taught([]digit.Lesson{{Digit: 4, Grid: *inktest.Grid(t, plus)}})
		cut, _ := new(number.Cutter).Strokes(model, plus)
		if got := cut.Read(model); got.Text != "4" || !got.Sure {
			t.Errorf("%s: got %q (%s)", name, got.Text, got.Doubt)
		}
	}
}

func TestEachDigitKnowsItsInk(t *testing.T) {
	d := inktest.Written("40.75", 0.2, 0.3, inktest.Seeded())
	got := read(t, "strokes", d)
	if len(got.Digits) != 4 {
		t.Fatalf("got %q", got.Text)
	}
	for _, each := range got.Digits {
		var own ink.Drawing
		for _, i := range each.Strokes {
			own = append(own, d[i])
		}
		inFrame := moved(own, -each.Frame.Min.X, -each.Frame.Min.Y).Canvas(each.Frame.Size())
		if own.Bounds() != each.Box || *inktest.Grid(t, own) != each.Grid || inktest.Difference(inFrame, each.Grid) > 0.01 || int(got.Text[each.At]-'0') != each.Verdict.Digit {
			t.Errorf("the digit at %d has strokes %v, box %v, frame %v and grid\n%v", each.At, each.Strokes, each.Box, each.Frame, &each.Grid)
		}
	}
}

// following calls use with the drawing after each of its points, as the pad has it.
func following(d ink.Drawing, use func(ink.Drawing)) {
	for i, stroke := range d {
		for points := range stroke {
			use(append(d[:i:i], stroke[:points+1]))
		}
	}
}

func TestRememberedWorkChangesNothing(t *testing.T) {
	model, cutter := digittest.Shipped(t, "strokes"), new(number.Cutter)
	following(inktest.Written("4-57", -0.05, 0.2, inktest.Seeded()), func(d ink.Drawing) {
		got, _ := cutter.Strokes(model, d)
		if want, _ := new(number.Cutter).Strokes(model, d); !reflect.DeepEqual(got, want) {
			t.Fatalf("the cuts differ at stroke %d", len(d))
		}
	})
}

func TestLimits(t *testing.T) {
	if got := read(t, "strokes", ink.Drawing{{}}); !got.Whole.Blank || got.Text != "" || got.Sure {
		t.Errorf("a blank reads as %q", got.Text)
	}
	if _, err := new(number.Cutter).Strokes(digittest.Shipped(t, "strokes"), ink.Drawing{{{X: math.NaN()}}}); !errors.Is(err, ink.ErrCoordinate) {
		t.Errorf("got %v", err)
	}
	sticks := inktest.Written(strings.Repeat("1", number.MaxPieces+1), 0.3, 0.4, inktest.Seeded())
	if got := read(t, "strokes", sticks); got.Doubt != number.DoubtTooMuch || got.Whole.Sure {
		t.Errorf("got %q (%s)", got.Text, got.Doubt)
	}
}

func TestAnyDrawingHasAReading(t *testing.T) {
	coordinate := rapid.OneOf(rapid.Float64Range(0, 300), rapid.SampledFrom([]float64{0, 100, 1e-200, 1e90, -1e90}))
	point := rapid.Custom(func(t *rapid.T) ink.Point { return ink.Point{X: coordinate.Draw(t, "x"), Y: coordinate.Draw(t, "y")} })
	rapid.Check(t, func(r *rapid.T) {
		d := ink.Drawing{{point.Draw(r, "first")}}
		for _, stroke := range rapid.SliceOfN(rapid.SliceOfN(point, 0, 5), 0, 12).Draw(r, "strokes") {
			d = append(d, stroke)
		}
		if got := read(t, "strokes", d); len(got.Digits) == 0 || got.Sure != (got.Doubt == "") || !(got.P > 0) {
			r.Fatalf("got %q, %v, %q", got.Text, got.P, got.Doubt)
		}
	})
}

// BenchmarkFollowThePen reads a ten-digit number after each of its points.
func BenchmarkFollowThePen(b *testing.B) {
	model, d := digittest.Shipped(b, "strokes"), inktest.Written("4085729613", 0, 0.3, inktest.Seeded())
	points, _ := d.Points()
	for b.Loop() {
		cutter := new(number.Cutter)
		following(d, func(d ink.Drawing) {
			cut, _ := cutter.Strokes(model, d)
			cut.Read(model)
		})
	}
	b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*points), "µs/point")
}

func BenchmarkScribbles(b *testing.B) {
	for _, strokes := range []int{1, 20, number.MaxPieces} {
		b.Run(fmt.Sprint(strokes), func(b *testing.B) {
			r := inktest.Seeded()
			var d ink.Drawing
			for range strokes {
				d = append(d, moved(inktest.Junk["looping scribble"](r), 1500*r.Float64(), 0)...)
			}
			for b.Loop() {
				read(b, "strokes", d)
			}
		})
	}
}

func BenchmarkLongNumbers(b *testing.B) {
	for _, digits := range []int{10, 100} {
		b.Run(fmt.Sprint(digits), func(b *testing.B) {
			d := inktest.Written(strings.Repeat("4085729613", digits/10), 0, 0.4, inktest.Seeded())
			for b.Loop() {
				read(b, "strokes", d)
			}
		})
	}
}
