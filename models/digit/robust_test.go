package digit_test

import (
	"image"
	"math/rand/v2"
	"testing"

	"bayeslab/models/digit"
	"bayeslab/models/ink"
	"bayeslab/models/ink/inktest"
)

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

func fromStrokes(t testing.TB, d ink.Drawing) *ink.Grid {
	t.Helper()
	grid, err := d.Grid()
	if err != nil {
		t.Fatal(err)
	}
	return &grid
}

func fromPicture(t testing.TB, img image.Image) *ink.Grid {
	t.Helper()
	grid, err := ink.FromImage(img)
	if err != nil {
		t.Fatal(err)
	}
	return &grid
}

// percent returns how many in 100 of n trials succeed.
func percent(n int, trial func(i int) bool) float64 {
	successes := 0
	for i := range n {
		if trial(i) {
			successes++
		}
	}
	return 100 * float64(successes) / float64(n)
}

func atLeast(t *testing.T, what string, got, want float64) {
	t.Helper()
	if t.Logf("%s: %.2f", what, got); got < want {
		t.Errorf("%s is below %.2f", what, want)
	}
}

func atMost(t *testing.T, what string, got, want float64) {
	t.Helper()
	if t.Logf("%s: %.2f", what, got); got > want {
		t.Errorf("%s is above %.2f", what, want)
	}
}

func TestEveryHandIsRead(t *testing.T) {
	model := shipped(t, "strokes")
	for _, hand := range inktest.Hands {
		for name, shake := range map[string]float64{"steady": 0, "shaky": 4} {
			atLeast(t, "% of "+name+" "+hand.Name+" read", percent(100, func(i int) bool {
				r := rand.New(rand.NewPCG(uint64(i), 1))
				drawing := inktest.Mouse(inktest.Placed(inktest.Varied(hand.Drawing, r), 200, 50, 50), shake, r)
				verdict := model.Classify(fromStrokes(t, drawing))
				return verdict.Digit == hand.Digit && verdict.Sure
			}), 95)
		}
	}
}

func TestJunkIsDoubted(t *testing.T) {
	model := shipped(t, "strokes")
	for name, junk := range inktest.Junk {
		r := seeded()
		atLeast(t, "% not sure: "+name+" drawn", percent(300, func(int) bool {
			return !model.Classify(fromStrokes(t, junk(r))).Sure
		}), 90)
		atLeast(t, "% not sure: "+name+" pictured", percent(60, func(i int) bool {
			scene := inktest.Scene{Width: inktest.Pad, Height: inktest.Pad, Pen: 3 + 25*r.Float64(), Negative: i%2 == 0}
			return !model.Classify(fromPicture(t, scene.Photo(junk(r), r))).Sure
		}), 90)
	}
}

func TestDoubtNamesItsCause(t *testing.T) {
	var filled ink.Grid
	for i := range filled {
		filled[i] = ink.Levels - 1
	}
	r := seeded()
	for want, grid := range map[string]*ink.Grid{
		digit.DoubtDot:      fromStrokes(t, ink.Drawing{{{X: 5, Y: 5}}}),
		digit.DoubtFilled:   &filled,
		digit.DoubtScribble: fromStrokes(t, inktest.Junk["looping scribble"](r)),
		digit.DoubtPair:     fromStrokes(t, inktest.SideBySide(inktest.Hands[10].Drawing, inktest.Hands[7].Drawing, r)),
	} {
		if got := shipped(t, "strokes").Classify(grid); got.Doubt != want || got.Sure {
			t.Errorf("got %q, want %q", got.Doubt, want)
		}
	}
}

func TestPhotosAreRead(t *testing.T) {
	model := shipped(t, "strokes")
	for name, scene := range map[string]inktest.Scene{
		"marker":            {Pen: 24},
		"ballpoint":         {Pen: 1.5, Fade: 0.3, Dusk: 0.5, Grain: 3},
		"pencil":            {Pen: 2.5, Fade: 0.7, Dusk: 0.3, Grain: 3},
		"chalk":             {Pen: 7, Fade: 0.3, Dusk: 0.3, Grain: 5, Negative: true},
		"shadow":            {Pen: 3, Fade: 0.3, Dusk: 0.3, Shadow: 0.5, Grain: 3},
		"a hand's shadow":   {Pen: 2, Fade: 0.3, Dusk: 0.2, Hand: 0.45, Grain: 3},
		"a faint glow":      {Pen: 2, Fade: 0.4, Glow: 0.1, Grain: 1},
		"specks":            {Pen: 3, Fade: 0.2, Dusk: 0.3, Specks: 25, Grain: 3},
		"ruled":             {Pen: 2.5, Fade: 0.25, Dusk: 0.4, Rules: 0.3, Grain: 3},
		"darkly ruled":      {Pen: 2.5, Fade: 0.25, Dusk: 0.2, Rules: 0.55, Grain: 2},
		"squared":           {Pen: 2.5, Fade: 0.25, Rules: 0.3, Squared: true, Grain: 2},
		"on a table":        {Pen: 3, Fade: 0.3, Table: 0.15, Grain: 2},
		"table at the edge": {Pen: 3, Fade: 0.5, Dusk: 0.3, Table: 0.03, Grain: 2},
		"everything":        {Pen: 2.5, Fade: 0.25, Dusk: 0.3, Shadow: 0.35, Rules: 0.25, Table: 0.1, Specks: 10, Grain: 3},
	} {
		r := seeded()
		scene.Width, scene.Height = 480, 360
		atLeast(t, "% of photos read: "+name, percent(len(inktest.Hands), func(i int) bool {
			hand := inktest.Hands[i]
			size := max(7*scene.Pen, 70+130*r.Float64())
			drawing := inktest.Placed(inktest.Varied(hand.Drawing, r), size, 130+90*r.Float64(), 75+(210-size)*r.Float64())
			verdict := model.Classify(fromPicture(t, scene.Photo(drawing, r)))
			return verdict.Digit == hand.Digit && verdict.Sure
		}), 95)
	}
}

func TestCloseCropsAreRead(t *testing.T) {
	model, r := shipped(t, "strokes"), seeded()
	for _, size := range []float64{12, 40, 150} {
		atLeast(t, "% of close crops read", percent(4*len(inktest.Hands), func(i int) bool {
			hand, pen := inktest.Hands[i/4], max(1.2, size*(0.03+0.12*r.Float64()))
			drawing := inktest.Placed(inktest.Varied(hand.Drawing, r), size, pen/2, pen/2)
			corner := drawing.Bounds().Max
			scene := inktest.Scene{Width: int(corner.X + pen/2 + 1), Height: int(corner.Y + pen/2 + 1), Pen: pen, Negative: i%2 == 0}
			return model.Classify(fromPicture(t, scene.Photo(drawing, r))).Digit == hand.Digit
		}), 95)
	}
}
