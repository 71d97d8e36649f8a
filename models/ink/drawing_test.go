package ink_test

import (
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"bayeslab/models/ink"
	"bayeslab/models/ink/inktest"
)

var seven = ink.Drawing{{{X: 0, Y: 0}, {X: 60, Y: 0}, {X: 20, Y: 100}}}

func Example() {
	grid, _ := ink.Drawing{{{X: 500, Y: 300}, {X: 500, Y: 340}}}.Grid()
	fmt.Println(grid.Bounds().Dy(), "cells high")
	// Output: 20 cells high
}

func gridOf(t rapid.TB, d ink.Drawing) ink.Grid {
	t.Helper()
	grid, err := d.Grid()
	if err != nil {
		t.Fatal(err)
	}
	return grid
}

func TestBoundsAndMass(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var g ink.Grid
		var box image.Rectangle
		mass := 0
		for cell, level := range rapid.MapOf(rapid.IntRange(0, ink.Cells-1), rapid.Uint8Range(1, 7)).Draw(t, "ink") {
			x, y := cell%ink.Side, cell/ink.Side
			g[cell], mass, box = level, mass+int(level), box.Union(image.Rect(x, y, x+1, y+1))
		}
		if g.Bounds() != box || g.Mass() != mass || g.Blank() != (mass == 0) {
			t.Fatalf("got %v and %d, want %v and %d", g.Bounds(), g.Mass(), box, mass)
		}
	})
}

func TestGridIgnoresSizeAndPlace(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := rapid.SampledFrom(inktest.Hands).Draw(t, "hand").Drawing
		size, place := math.Pow(10, rapid.Float64Range(-3, 6).Draw(t, "size")), rapid.Float64Range(-15, 15)
		got := gridOf(t, inktest.Placed(d, size, size*place.Draw(t, "left"), size*place.Draw(t, "top")))
		if inktest.Difference(got, gridOf(t, d)) > 0.02 || got.Bounds().Dy() != 20 {
			t.Fatalf("got\n%v", &got)
		}
	})
}

func TestGridCentresTheMass(t *testing.T) {
	for _, hand := range inktest.Hands {
		g := gridOf(t, hand.Drawing)
		var x, y float64
		for i, level := range g {
			share := float64(level) / float64(g.Mass())
			x, y = x+share*float64(i%ink.Side), y+share*float64(i/ink.Side)
		}
		if math.Abs(x-14) > 0.51 || math.Abs(y-14) > 0.51 && g.Bounds().Max.Y < ink.Side {
			t.Errorf("%s: centred at %.1f, %.1f", hand.Name, x, y)
		}
	}
}

func TestFastStrokesHaveNoGaps(t *testing.T) {
	if d := inktest.Difference(gridOf(t, seven), gridOf(t, inktest.Slow(seven, 0.5))); d > 0.08 {
		t.Errorf("three points and three hundred differ by %.2f", d)
	}
}

func TestFastStrokesStayRound(t *testing.T) {
	oval := inktest.Hands[0].Drawing
	if d := inktest.Difference(gridOf(t, oval), gridOf(t, inktest.Fast(oval, 3))); d > 0.08 {
		t.Errorf("nine points and twenty-five differ by %.2f", d)
	}
}

func TestAStrayTouchIsDropped(t *testing.T) {
	if gridOf(t, append(ink.Drawing{{{X: 300, Y: 300}, {X: 301, Y: 300}}, {}}, seven...)) != gridOf(t, seven) {
		t.Error("a far touch changed the grid")
	}
	if gridOf(t, append(ink.Drawing{{{X: 10, Y: 50}}}, seven...)) == gridOf(t, seven) {
		t.Error("a dot within the digit was dropped")
	}
}

func TestTaps(t *testing.T) {
	for _, c := range []struct {
		size, at float64
		tap      bool
	}{{0, 0, true}, {3, 200, true}, {0.005, 0.5, true}, {0.1, 0.9, false}, {40, 1e6, false}, {5, 0, false}} {
		g := gridOf(t, inktest.Placed(seven, c.size, c.at, c.at))
		if g.Blank() || (g.Bounds().Dy() < 6) != c.tap {
			t.Errorf("%+v: got\n%v", c, &g)
		}
	}
}

func TestCanvasLeavesInkWhereItIs(t *testing.T) {
	g := ink.Drawing{{{X: 25, Y: 105}, {X: 25, Y: 900}}}.Canvas(280)
	if want := image.Rect(1, 9, 4, 28); g.Bounds() != want || g[20*ink.Side+2] != ink.Levels-1 {
		t.Errorf("got\n%v", &g)
	}
}

func TestDrawingLimits(t *testing.T) {
	for _, c := range []struct {
		d    ink.Drawing
		want error
	}{
		{nil, nil},
		{ink.Drawing{{}, {}}, nil},
		{ink.Drawing{{{X: math.NaN()}}}, ink.ErrCoordinate},
		{ink.Drawing{{{Y: math.Inf(-1)}}}, ink.ErrCoordinate},
		{ink.Drawing{make(ink.Stroke, ink.MaxPoints), {{}}}, ink.ErrTooManyPoints},
	} {
		if g, err := c.d.Grid(); !errors.Is(err, c.want) || !g.Blank() || c.d.Canvas(280) != g {
			t.Errorf("got %v, want a blank and %v", err, c.want)
		}
	}
}

func FuzzDrawing(f *testing.F) {
	f.Add(0.0, 0.0, 1e99, 1e-300, 5.0, 280.0)
	f.Fuzz(func(t *testing.T, a, b, c, d, e, side float64) {
		drawing := ink.Drawing{{{X: a, Y: b}, {X: c, Y: d}}, {{X: e, Y: a}}}
		drawing.Canvas(side)
		if g, err := drawing.Grid(); err == nil && g.Blank() {
			t.Error("the ink vanished")
		}
	})
}

func BenchmarkGrid(b *testing.B) {
	for _, points := range []int{100, 10_000, ink.MaxPoints} {
		b.Run(fmt.Sprint(points), func(b *testing.B) {
			d := ink.Drawing{slices.Repeat(inktest.Hands[0].Drawing[0], points/25)}
			for b.Loop() {
				gridOf(b, d)
			}
		})
	}
}
