package digit

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"bayeslab/models/ink"
)

// anyGrid draws a few bars of ink, or noise.
func anyGrid(t *rapid.T) (g ink.Grid) {
	level := rapid.Uint8Range(0, ink.Levels-1)
	if rapid.Bool().Draw(t, "noise") {
		return ink.Grid(rapid.SliceOfN(level, ink.Cells, ink.Cells).Draw(t, "cells"))
	}
	for range rapid.IntRange(1, 12).Draw(t, "bars") {
		start, step := rapid.IntRange(0, ink.Cells-1).Draw(t, "start"), rapid.SampledFrom([]int{1, 2, 27, 28, 29}).Draw(t, "step")
		for i, v := start, max(1, level.Draw(t, "level")); i < min(ink.Cells, start+20*step); i += step {
			g[i] = v
		}
	}
	return g
}

func eachModel(t *testing.T, check func(t *rapid.T, m *Model)) {
	for _, name := range Names {
		m, err := Shipped(name)
		if err != nil {
			t.Fatal(err)
		}
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) { check(t, m) }))
	}
}

// likelihood is P(feature has level | style), straight from its definition.
func (m *Model) likelihood(style, feature int, level uint8) float64 {
	if m.kind == strokes {
		p, v := 1/(1+math.Exp(-float64(m.styles[style].LogOdds[feature])*OddsStep)), float64(level)
		return math.Gamma(8) / math.Gamma(v+1) / math.Gamma(8-v) * math.Pow(p, v) * math.Pow(1-p, 7-v)
	}
	c, n := m.counts.Count(style, feature), float64(m.counts.images[style])
	if m.kind == binary {
		return float64(c[4*level]+c[4*level+1]+c[4*level+2]+c[4*level+3]+1) / (n + 2)
	}
	return float64(c[level]+1) / (n + 8)
}

func TestScorerAgreesWithTheFormula(t *testing.T) {
	eachModel(t, func(t *rapid.T, m *Model) {
		g := anyGrid(t)
		levels := m.observe(&g, new(ink.Grid), new([ink.Cells]uint8))
		style := rapid.IntRange(0, len(m.scorer.prior)-1).Draw(t, "style")
		want := m.scorer.prior[style]
		for f, level := range levels {
			want += math.Log(m.likelihood(style, f, level))
		}
		if got, rounding := m.scorer.score(style, levels), float64(len(levels))*tick/2; math.Abs(got-want) > rounding {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestFixedPointAgreesWithTheLoop(t *testing.T) {
	eachModel(t, func(t *rapid.T, m *Model) {
		g := anyGrid(t)
		levels := m.observe(&g, new(ink.Grid), new([ink.Cells]uint8))
		scores := make([]float64, len(m.scorer.prior))
		m.scorer.scoreAll(levels, scores)
		for style, got := range scores {
			if want := m.scorer.score(style, levels); math.Abs(got-want) > 1e-8 {
				t.Fatalf("style %d: got %v, want %v", style, got, want)
			}
		}
	})
}

func TestEvidenceSumsToTheVerdict(t *testing.T) {
	eachModel(t, func(t *rapid.T, m *Model) {
		g, digits := anyGrid(t), rapid.IntRange(0, Digits-1)
		if rapid.Bool().Draw(t, "taught") {
			m = m.Taught([]Lesson{{digits.Draw(t, "lesson"), g}})
		}
		v, rival := m.Classify(&g), digits.Draw(t, "rival")
		if v.Blank {
			return
		}
		near := func(what string, got, want float64) {
			if !(math.Abs(got-want) < 1e-6) {
				t.Fatalf("%s: got %v, want %v", what, got, want)
			}
		}
		c := v.Against(rival)
		sum, cells := c.Prior+c.OtherStyles+c.Taught, 0
		for _, e := range c.Evidence {
			near("log ratio", e.LogRatio, math.Log(e.For/e.Against))
			if sum += e.LogRatio; e.Direction <= 0 {
				cells += e.Area.Dx() * e.Area.Dy()
			}
		}
		near("cells covered", float64(cells), ink.Cells)
		near("sum", sum, c.Total)
		near("total", c.Total, v.Score[v.Digit]-v.Score[rival])
		if v.P[rival] > 1e-300 {
			near("odds", c.Total*c.Scale, math.Log(v.P[v.Digit]/v.P[rival]))
		}
		var all float64
		for _, p := range v.P {
			all += p
		}
		near("probabilities", all, 1)
		ranked := slices.Sorted(slices.Values(v.Score[:]))
		near("winner", v.Score[v.Digit], ranked[Digits-1])
		near("runner-up", v.Score[v.RunnerUp()], ranked[Digits-2])
	})
}

func TestDecayIsExp(t *testing.T) {
	for x := 0.0; x > -100; x -= 0.01 {
		if got := decay(x); math.Abs(got-math.Exp(x)) > 1e-10 {
			t.Fatalf("decay(%v) = %v, want %v", x, got, math.Exp(x))
		}
	}
}

func TestEdgesAgreeWithTheFormula(t *testing.T) {
	bell := [8]float64{1, 3, 6, 8, 8, 6, 3, 1}
	rapid.Check(t, func(t *rapid.T) {
		g := anyGrid(t)
		at := func(x, y int) float64 {
			if min(x, y) < 0 || max(x, y) >= ink.Side {
				return 0
			}
			return float64(g[y*ink.Side+x])
		}
		var got Features
		Edges(&g, &got)
		f := rapid.IntRange(0, FeatureCount-1).Draw(t, "feature")
		var amount float64
		for i := range 64 {
			x, y := zoneOf(f).Min.X-2+i%8, zoneOf(f).Min.Y-2+i/8
			if min(x, y) < 0 || max(x, y) >= ink.Side {
				continue
			}
			gx := at(x+1, y-1) + 2*at(x+1, y) + at(x+1, y+1) - at(x-1, y-1) - 2*at(x-1, y) - at(x-1, y+1)
			gy := at(x-1, y+1) + 2*at(x, y+1) + at(x+1, y+1) - at(x-1, y-1) - 2*at(x, y-1) - at(x+1, y-1)
			away := math.Abs(math.Remainder(math.Atan2(gy, gx)/(math.Pi/4)-float64(f%Directions), Directions))
			amount += bell[i%8] * bell[i/8] * math.Round(2*math.Hypot(gx, gy)*max(0, 1-away))
		}
		if want := min(7, 7*math.Sqrt(amount/fullEdge)); math.Abs(float64(got[f])-want) > 0.65 {
			t.Fatalf("got level %d, want %.2f", got[f], want)
		}
	})
}

func TestStraightenTakesOutPlaceSizeAndSlant(t *testing.T) {
	for _, slant := range []float64{-0.4, 0, 0.4} {
		for _, size := range []float64{12, 19} {
			at := func(x, y float64) ink.Point { return ink.Point{X: 8 + size*(x+slant*(y-0.5)), Y: 3 + size*y} }
			g := ink.Drawing{{at(0, 0), at(0.6, 0), at(0.6, 1), at(0, 1), at(0, 0)}}.Canvas(ink.Side)
			var seen ink.Grid
			Straighten(&g, &seen)
			m := momentsOf(&seen)
			if math.Hypot(m.x-13.5, m.y-13.5) > 0.3 || math.Abs(m.slant) > 0.03 || math.Abs(m.height-spread) > 0.3 {
				t.Errorf("slant %v, size %v: got %+v", slant, size, m)
			}
		}
	}
}

func TestDistanceAgreesWithTheFormula(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b, want := anyGrid(t), anyGrid(t), 0.0
		for i := range a {
			want += math.Pow(float64(a[i])-float64(b[i]), 2)
		}
		p, q := pointOf(a[:]), pointOf(b[:])
		if q.mirror(); p.distance(&q) != want {
			t.Fatalf("got %v, want %v", p.distance(&q), want)
		}
	})
}
