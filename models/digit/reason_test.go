package digit

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"bayeslab/models/ink"
)

func anyReasons(t *rapid.T, m *Model) *Reasons {
	g := anyGrid(t)
	v := m.Classify(&g)
	return v.Reasons(&g, rapid.IntRange(0, Digits-1).Draw(t, "rival"))
}

func TestCellsAddUpToTheEvidence(t *testing.T) {
	eachModel(t, func(t *rapid.T, m *Model) {
		r := anyReasons(t, m)
		sum := r.Prior + r.OtherStyles + r.Taught
		for _, evidence := range r.Cells {
			sum += evidence
		}
		if !(math.Abs(sum-r.Total) < 1e-6) {
			t.Fatalf("the cells and the other terms add up to %v, and the scores differ by %v", sum, r.Total)
		}
	})
}

func TestRegionsSayWhatTheirCellsSay(t *testing.T) {
	eachModel(t, func(t *rapid.T, m *Model) {
		r := anyReasons(t, m)
		sign, inked := rapid.SampledFrom([]float64{1, -1}).Draw(t, "sign"), rapid.Bool().Draw(t, "inked")
		region, sum := r.Strongest(sign, inked), 0.0
		for _, cell := range region.Cells {
			if sum += r.Cells[cell]; sign*r.Cells[cell] <= 0 || (r.Ink[cell] > 0) != inked {
				t.Fatalf("cell %d has level %d and evidence %v", cell, r.Ink[cell], r.Cells[cell])
			}
		}
		if math.Abs(sum-region.Sum) > 1e-9 {
			t.Fatalf("the region claims %v, and its cells hold %v", region.Sum, sum)
		}
	})
}

func TestAPatchThatItsNeighboursOutweighIsNoRegion(t *testing.T) {
	var r Reasons
	outweighed, alone := 5*ink.Side+5, 20*ink.Side+20
	r.Cells[outweighed], r.Cells[outweighed+2], r.Cells[alone] = 3, -4, 1
	if got := r.Strongest(1, false).Cells; !slices.Equal(got, []int{alone}) {
		t.Errorf("got cells %v", got)
	}
}

// arc returns part of an ellipse around (0, y), between two angles in degrees, clockwise from the right.
func arc(y, width, height, from, to float64) (stroke ink.Stroke) {
	for i := range 41 {
		sin, cos := math.Sincos((from + (to-from)*float64(i)/40) * math.Pi / 180)
		stroke = append(stroke, ink.Point{X: width / 2 * cos, Y: y + height/2*sin})
	}
	return stroke
}

func TestReasonsAreThoseThatAPersonWouldGive(t *testing.T) {
	m, err := Shipped("strokes")
	if err != nil {
		t.Fatal(err)
	}
	three := ink.Drawing{arc(25, 55, 50, -150, 90), arc(75, 60, 50, -90, 150)}
	eight := ink.Drawing{arc(25, 50, 50, 0, 360), arc(75, 60, 50, 0, 360)}
	zero := ink.Drawing{arc(50, 60, 100, 0, 360)}
	left := func(r Region) bool { return r.Centre.X < ink.Side/2 }
	for _, c := range []struct {
		why          string
		drawing      ink.Drawing
		digit, rival int
		inked        bool
		holds        func(Region) bool
	}{
		{"a 3 lacks the left of an 8", three, 3, 8, false, left},
		{"an 8 has ink on the left", eight, 8, 3, true, left},
		{"a 0 is hollow, and closed", zero, 0, 8, false, func(r Region) bool { return r.Place == Middle && !r.Open }},
	} {
		for _, slant := range []float64{-0.2, 0, 0.3} {
			g, _ := c.drawing.Mapped(func(p ink.Point) ink.Point { return ink.Point{X: p.X - slant*p.Y, Y: p.Y} }).Grid()
			v := m.Classify(&g)
			if region := v.Reasons(&g, c.rival).Strongest(1, c.inked); v.Digit != c.digit || !c.holds(region) {
				t.Errorf("%s, at a slant of %v: read %d, because of %+v", c.why, slant, v.Digit, region)
			}
		}
	}
}

func TestOnlyAGapBetweenStrokesIsOpen(t *testing.T) {
	for _, c := range []struct {
		ring ink.Stroke
		open bool
	}{
		{arc(50, 100, 100, -140, 140), true},
		{arc(50, 100, 100, 0, 360), false},
		{ink.Stroke{{X: 0, Y: 0}, {X: 100, Y: 0}, {X: 100, Y: 100}}, false},
	} {
		var r Reasons
		r.Ink, _ = ink.Drawing{c.ring}.Grid()
		box := r.Ink.Bounds()
		r.Cells[(box.Min.Y+box.Max.Y)/2*ink.Side+box.Min.X+4] = 1
		if region := r.Strongest(1, false); region.Place != Left || region.Open != c.open {
			t.Errorf("got %+v in\n%s", region, &r.Ink)
		}
	}
}
