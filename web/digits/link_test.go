package digits

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"bayeslab/models/ink"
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
		view.switchShape()
		got, ok := decodeDrawing(encodeDrawing(view.sketch.strokes), view.sketch.width())
		if diff := cmp.Diff(view.sketch.strokes, got); !ok || diff != "" {
			t.Fatal(ok, diff)
		}
	})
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
