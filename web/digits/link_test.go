package digits

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"bayeslab/models/digit"
	"bayeslab/models/ink"
	"bayeslab/web/ui"
)

func TestALinkHoldsExactlyWhatWasDrawn(t *testing.T) {
	point := rapid.Custom(func(t *rapid.T) ink.Point {
		return ink.Point{X: rapid.Float64Range(-50, 1500).Draw(t, "x"), Y: rapid.Float64Range(-50, 600).Draw(t, "y")}
	})
	rapid.Check(t, func(t *rapid.T) {
		view := newView()
		view.switchShape()
		for range rapid.IntRange(1, 4).Draw(t, "strokes") {
			view.draw(ink.Drawing{rapid.SliceOfN(point, 1, 12).Draw(t, "stroke")})
		}
		if rapid.Bool().Draw(t, "square") {
			view.switchShape()
		}
		view.model = rapid.SampledFrom(digit.Names).Draw(t, "model")
		other := newView()
		err := other.Follow(ui.ParseLink(view.Link().String()))
		if diff := cmp.Diff(view.sketch.strokes, other.sketch.strokes); err != nil || diff != "" || other.model != view.model || other.sketch.wide != view.sketch.wide {
			t.Fatal(view.Link(), err, diff)
		}
	})
}

func TestLinksToSamplesAndBadLinks(t *testing.T) {
	for _, c := range []struct{ query, answer, complaint string }{
		{"", "3", ""},
		{"sample=number", "1948", ""},
		{"ink=", "", ""},
		{"sample=99", "3", "sample"},
		{"sample=1&model=magic", "7", "model"},
		{"ink=" + encodeDrawing(digitSamples[0].Strokes)[:41], "", "ink"},
	} {
		view, complaint := newView(), ""
		view.draw(ink.Drawing{{{X: 280, Y: 100}, {X: 280, Y: 450}}})
		if err := view.Follow(ui.ParseLink(c.query)); err != nil {
			complaint = err.Error()
		}
		if view.Compute(); view.reading.Text != c.answer || !strings.Contains(complaint, c.complaint) || (complaint == "") != (c.complaint == "") {
			t.Errorf("%s: the answer is %q, with the complaint %q", c.query, view.reading.Text, complaint)
		}
		view.Undo()
		if view.Compute(); view.reading.Text != "1" {
			t.Errorf("%s: Undo gives %q", c.query, view.reading.Text)
		}
	}
}

func FuzzDecodeDrawing(f *testing.F) {
	whole := encodeDrawing(digitSamples[0].Strokes)
	for _, seed := range []string{whole, whole[:len(whole)/2], "", "AA", "_____________w", "not base64!"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		drawing, ok := decodeDrawing(text, PadSide)
		if box := drawing.Bounds(); ok && (box.Min.X < 0 || box.Min.Y < 0 || box.Max.X > PadSide || box.Max.Y > PadSide || (sketch{strokes: drawing}).points() > maxPadPoints) {
			t.Errorf("%q gives a drawing in %v", text, box)
		}
	})
}
