package cutting

import (
	"image"
	"image/draw"
	"math"
	"testing"

	"pgregory.net/rapid"

	"bayeslab/models/digit"
	"bayeslab/models/ink"
	"bayeslab/models/ink/photo"
	"bayeslab/models/number"
)

func TestStoredPartHoldsTheUprightPartsPixels(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		within := func(from, to int) int { return rapid.IntRange(from, to).Draw(t, "n") }
		stored := image.NewGray(image.Rect(0, 0, within(1, 15), within(1, 15)))
		for i := range stored.Pix {
			stored.Pix[i] = uint8(i)
		}
		pixels := Pixels{QuarterTurns: within(0, 3), Mirror: within(0, 1) == 1}
		upright := photo.Turned{Stored: stored, QuarterTurns: pixels.QuarterTurns, Mirror: pixels.Mirror}
		size := upright.Bounds().Size()
		from := image.Pt(within(0, size.X-1), within(0, size.Y-1))
		part := image.Rectangle{Min: from, Max: image.Pt(within(from.X+1, size.X), within(from.Y+1, size.Y))}

		cropped := upright
		cropped.Stored = stored.SubImage(pixels.StoredPart(part, size))
		if cropped.Bounds().Size() != part.Size() || cropped.At(0, 0) != upright.At(from.X, from.Y) {
			t.Fatalf("%v of %v is not stored at %v", part, size, cropped.Stored.Bounds())
		}
	})
}

func TestTheAnswerIsInTheWholePicturesPixels(t *testing.T) {
	// Two bars, in a quarter-size copy of a part of some picture.
	bars, part := []image.Rectangle{image.Rect(60, 30, 68, 120), image.Rect(130, 30, 138, 120)}, image.Rect(1000, 500, 1800, 1100)
	pixels := Pixels{Stored: image.NewNRGBA(image.Rect(0, 0, 200, 150))}
	draw.Draw(pixels.Stored, pixels.Stored.Rect, image.White, image.Point{}, draw.Src)
	for _, bar := range bars {
		draw.Draw(pixels.Stored, bar, image.Black, image.Point{}, draw.Src)
	}
	var cut *number.Cut
	if err := Run(Request(pixels, part), func(parts ...[]byte) { cut = Result(parts) }); err != nil {
		t.Fatal(err)
	}
	model, err := digit.Shipped("strokes")
	if err != nil {
		t.Fatal(err)
	}
	if text := cut.Read(model).Text; text != "11" {
		t.Fatalf("read %q", text)
	}
	for i, glyph := range cut.Glyphs {
		want := ink.BoxOf(bars[i]).Scaled(4, ink.Point{X: 1000, Y: 500}).Centre()
		for _, got := range []ink.Point{glyph.Box.Centre(), glyph.Frame.Centre()} {
			if math.Hypot(got.X-want.X, got.Y-want.Y) > 20 {
				t.Errorf("digit %d is at %v, not %v", i, got, want)
			}
		}
	}
}
