package digit_test

import (
	"math/rand/v2"
	"testing"

	"bayeslab/models/digit"
	"bayeslab/models/digit/digittest"
	"bayeslab/models/ink"
	"bayeslab/models/ink/inktest"
	"bayeslab/models/say"
)

func TestEveryHandIsRead(t *testing.T) {
	model := digittest.Shipped(t, "strokes")
	for _, hand := range inktest.Hands {
		for name, shake := range map[string]float64{"steady": 0, "shaky": 4} {
			inktest.AtLeast(t, "% of "+name+" "+hand.Name+" read", inktest.Percent(100, func(i int) bool {
				r := rand.New(rand.NewPCG(uint64(i), 1))
				drawing := inktest.Mouse(inktest.Placed(inktest.Varied(hand.Drawing, r), 200, 50, 50), shake, r)
				verdict := model.Classify(inktest.Grid(t, drawing))
				return verdict.Digit == hand.Digit && verdict.Sure
			}), 95)
		}
	}
}

func TestJunkIsDoubted(t *testing.T) {
	model := digittest.Shipped(t, "strokes")
	for name, junk := range inktest.Junk {
		r := inktest.Seeded()
		inktest.AtLeast(t, "% not sure: "+name+" drawn", inktest.Percent(300, func(int) bool {
			return !model.Classify(inktest.Grid(t, junk(r))).Sure
		}), 90)
		inktest.AtLeast(t, "% not sure: "+name+" pictured", inktest.Percent(60, func(i int) bool {
			scene := inktest.Scene{Width: inktest.Pad, Height: inktest.Pad, Pen: 3 + 25*r.Float64(), Negative: i%2 == 0}
			return !model.Classify(digittest.Pictured(t, scene.Photo(junk(r), r))).Sure
		}), 90)
	}
}

func TestDoubtNamesItsCause(t *testing.T) {
	var filled ink.Grid
	for i := range filled {
		filled[i] = ink.Levels - 1
	}
	r := inktest.Seeded()
	for want, grid := range map[say.Key]*ink.Grid{
		digit.DoubtDot:      inktest.Grid(t, ink.Drawing{{{X: 5, Y: 5}}}),
		digit.DoubtFilled:   &filled,
		digit.DoubtScribble: inktest.Grid(t, inktest.Junk["looping scribble"](r)),
		digit.DoubtPair:     inktest.Grid(t, inktest.SideBySide(inktest.Hands[10].Drawing, inktest.Hands[7].Drawing, r)),
	} {
		if got := digittest.Shipped(t, "strokes").Classify(grid); got.Doubt != want || got.Sure {
			t.Errorf("got %q, want %q", got.Doubt, want)
		}
	}
}

func TestPhotosAreRead(t *testing.T) {
	model := digittest.Shipped(t, "strokes")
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
		r := inktest.Seeded()
		scene.Width, scene.Height = 480, 360
		inktest.AtLeast(t, "% of photos read: "+name, inktest.Percent(len(inktest.Hands), func(i int) bool {
			hand := inktest.Hands[i]
			size := max(7*scene.Pen, 70+130*r.Float64())
			drawing := inktest.Placed(inktest.Varied(hand.Drawing, r), size, 130+90*r.Float64(), 75+(210-size)*r.Float64())
			verdict := model.Classify(digittest.Pictured(t, scene.Photo(drawing, r)))
			return verdict.Digit == hand.Digit && verdict.Sure
		}), 95)
	}
}

func TestCloseCropsAreRead(t *testing.T) {
	model, r := digittest.Shipped(t, "strokes"), inktest.Seeded()
	for _, size := range []float64{12, 40, 150} {
		inktest.AtLeast(t, "% of close crops read", inktest.Percent(4*len(inktest.Hands), func(i int) bool {
			hand, pen := inktest.Hands[i/4], max(1.2, size*(0.03+0.12*r.Float64()))
			drawing := inktest.Placed(inktest.Varied(hand.Drawing, r), size, pen/2, pen/2)
			corner := drawing.Bounds().Max
			scene := inktest.Scene{Width: int(corner.X + pen/2 + 1), Height: int(corner.Y + pen/2 + 1), Pen: pen, Negative: i%2 == 0}
			return model.Classify(digittest.Pictured(t, scene.Photo(drawing, r))).Digit == hand.Digit
		}), 95)
	}
}
