package photo_test

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/color/palette"
	"image/draw"
	"math/rand/v2"
	"testing"

	"bayeslab/models/ink"
	"bayeslab/models/ink/inktest"
	"bayeslab/models/ink/photo"
)

var seven = ink.Drawing{{{X: 0, Y: 0}, {X: 60, Y: 0}, {X: 20, Y: 100}}}

func photoOfSeven(s inktest.Scene) *image.Gray {
	h := float64(s.Height)
	return s.Photo(inktest.Placed(seven, h/2, h/2, h/5), rand.New(rand.NewPCG(1, 2)))
}

func read(t testing.TB, img image.Image) ink.Grid {
	t.Helper()
	grid, err := photo.Grid(img)
	if err != nil {
		t.Fatal(err)
	}
	return grid
}

func TestEveryKindOfImageGivesTheSameGrid(t *testing.T) {
	grey := photoOfSeven(inktest.Scene{Width: 901, Height: 700, Pen: 30})
	box := grey.Rect
	copied := func(to draw.Image) image.Image { draw.Draw(to, box, grey, image.Point{}, draw.Src); return to }
	coverage := &image.Alpha{Pix: photoOfSeven(inktest.Scene{Width: 901, Height: 700, Pen: 30, Negative: true}).Pix, Stride: 901, Rect: box}
	inked := func(card image.Rectangle, paper, pen color.Color) image.Image {
		img := image.NewNRGBA(box)
		draw.Draw(img, card, image.NewUniform(paper), image.Point{}, draw.Src)
		draw.DrawMask(img, box, image.NewUniform(pen), image.Point{}, coverage, image.Point{}, draw.Over)
		return img
	}
	jpeg := image.NewYCbCr(box, image.YCbCrSubsampleRatio420)
	jpeg.Y = grey.Pix
	want := read(t, grey)
	for name, img := range map[string]image.Image{
		"RGBA":                 copied(image.NewRGBA(box)),
		"16 bits":              copied(image.NewGray16(box)),
		"CMYK":                 copied(image.NewCMYK(box)),
		"paletted":             copied(image.NewPaletted(box, palette.Plan9)),
		"YCbCr":                jpeg,
		"a part":               grey.SubImage(image.Rect(50, 20, 900, 690)),
		"black on transparent": inked(box, color.Transparent, color.Black),
		"white on transparent": inked(box, color.Transparent, color.White),
		"faint on transparent": inked(box, color.Transparent, color.NRGBA{0, 0, 200, 90}),
		"on a card":            inked(box.Inset(40), color.White, color.Black),
		"on a small card":      inked(image.Rect(280, 70, 640, 560), color.White, color.Black),
		"yellow on white":      inked(box, color.White, color.RGBA{255, 220, 0, 255}),
		"white on blue":        inked(box, color.RGBA{20, 40, 160, 255}, color.White),
	} {
		if got := read(t, img); !(inktest.Difference(got, want) < 0.08) {
			t.Errorf("%s: got\n%v", name, &got)
		}
	}
}

func TestFineLinesAreThickened(t *testing.T) {
	fine := read(t, photoOfSeven(inktest.Scene{Width: 800, Height: 600, Pen: 1.5}))
	if drawn, _ := seven.Grid(); fine.Mass() < drawn.Mass() || fine.Mass() > 2*drawn.Mass() {
		t.Errorf("got\n%v", &fine)
	}
}

func TestPaperAloneIsBlank(t *testing.T) {
	for name, scene := range map[string]inktest.Scene{
		"white":     {Width: 300, Height: 200},
		"black":     {Width: 28, Height: 28, Negative: true},
		"one pixel": {Width: 1, Height: 1},
		"a strip":   {Width: 5000, Height: 1},
		"dim":       {Width: 300, Height: 200, Dusk: 0.5, Grain: 3},
		"shaded":    {Width: 300, Height: 200, Shadow: 0.4, Dusk: 0.2, Grain: 2},
		"ruled":     {Width: 300, Height: 200, Pen: 2, Rules: 0.3, Grain: 2},
	} {
		if got := read(t, scene.Photo(nil, rand.New(rand.NewPCG(1, 2)))); !got.Blank() {
			t.Errorf("%s: got\n%v", name, &got)
		}
	}
}

func TestPictureLimits(t *testing.T) {
	if _, err := photo.Grid(image.Rect(0, 0, photo.MaxPixels/8000+1, 8000)); !errors.Is(err, photo.ErrTooManyPixels) {
		t.Errorf("too large: got %v", err)
	}
	if _, err := photo.Grid(image.Rectangle{}); err == nil {
		t.Error("a picture without pixels was accepted")
	}
}

func FuzzGrid(f *testing.F) {
	f.Add([]byte{0, 0, 0, 0, 255, 0, 0, 0, 0}, uint8(2), uint8(40))
	f.Fuzz(func(t *testing.T, pixels []byte, width, zoom uint8) {
		w, z := int(width%32)+1, int(zoom%12)+1
		img := image.NewGray(image.Rect(0, 0, w*z, max(1, min(32, len(pixels)/w))*z))
		for i := range img.Pix {
			if at := i/img.Stride/z*w + i%img.Stride/z; at < len(pixels) {
				img.Pix[i] = pixels[at]
			}
		}
		if g := read(t, img); g.Bounds().Dx() > 24 || g.Bounds().Dy() > 24 {
			t.Errorf("got\n%v", &g)
		}
	})
}

func BenchmarkGrid(b *testing.B) {
	for _, width := range []int{40, 1265, 4000} {
		b.Run(fmt.Sprint(width), func(b *testing.B) {
			img := photoOfSeven(inktest.Scene{Width: width, Height: width * 3 / 4, Pen: 8, Dusk: 0.4, Grain: 3})
			for b.Loop() {
				read(b, img)
			}
		})
	}
}
