package number_test

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goitalic"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"bayeslab/models/digit/digittest"
	"bayeslab/models/ink"
	"bayeslab/models/ink/inktest"
	"bayeslab/models/ink/photo"
	"bayeslab/models/number"
)

func readPicture(t testing.TB, img image.Image) number.Reading {
	t.Helper()
	writing, err := photo.Find(img)
	if err != nil {
		t.Fatal(err)
	}
	model := digittest.Shipped(t, "strokes")
	cut := number.CutPicture(model, writing)
	return cut.Read(model)
}

const width, height = 520, 380

// centred returns text written in the middle of a picture.
func centred(text string, r *rand.Rand) ink.Drawing {
	d := inktest.Written(text, 0.15, 0.35, r)
	middle := d.Bounds().Centre()
	return moved(d, width/2-middle.X, height/2-middle.Y)
}

func onPaper(d ink.Drawing, r *rand.Rand) *image.Gray {
	return inktest.Scene{Width: width, Height: height, Pen: 3 + 2*r.Float64(), Fade: 0.25}.Photo(d, r)
}

func cropped(d ink.Drawing, r *rand.Rand) *image.Gray {
	box := d.Bounds()
	return inktest.Scene{Width: int(box.Width()) + 6, Height: int(box.Height()) + 6, Pen: 4}.Photo(moved(d, 3-box.Min.X, 3-box.Min.Y), r)
}

func boxAround(b ink.Box, by float64) ink.Stroke {
	left, top, right, bottom := b.Min.X-by, b.Min.Y-by, b.Max.X+by, b.Max.Y+by
	return ink.Stroke{{X: left, Y: top}, {X: right, Y: top}, {X: right, Y: bottom}, {X: left, Y: bottom}, {X: left, Y: top}}
}

func tilted(d ink.Drawing, r *rand.Rand) ink.Drawing {
	tilt := 0.12*r.Float64() - 0.06
	return inktest.Map(d, func(x, y float64) (float64, float64) { return x - tilt*(y-height/2), y + tilt*(x-width/2) })
}

// onCard shows d on a card of some shape, in the given tones, on a table whose grain varies by so much.
func onCard(d ink.Drawing, round bool, pen, card, table, grain float64, r *rand.Rand) *image.Gray {
	img := inktest.Scene{Width: width, Height: height, Pen: 4 + 8*r.Float64()}.Photo(d, r)
	box, tilt := d.Bounds(), 0.3*r.Float64()-0.15
	for i, v := range img.Pix {
		x, y := float64(i%width-width/2), float64(i/width-height/2)
		u, w := (x+tilt*y)/(box.Width()/2+45), (y-tilt*x)/(box.Height()/2+45)
		tone := pen + (card-pen)*float64(v)/255
		if round && math.Hypot(x, y) > math.Hypot(box.Width(), box.Height())/2+20 || !round && max(u, -u, w, -w) > 1 {
			tone = table + grain*math.Sin(y/3+3*math.Sin(x/70)+2*math.Sin(y/17))
		}
		img.Pix[i] = uint8(tone)
	}
	return img
}

func TestPicturesAreRead(t *testing.T) {
	type scene = func(text string, r *rand.Rand) (*image.Gray, string)
	showing := func(picture func(d ink.Drawing, r *rand.Rand) *image.Gray) scene {
		return func(text string, r *rand.Rand) (*image.Gray, string) { return picture(centred(text, r), r), text }
	}
	card := func(round bool, pen, card, table, grain float64) scene {
		return showing(func(d ink.Drawing, r *rand.Rand) *image.Gray { return onCard(d, round, pen, card, table, grain, r) })
	}
	for name, scene := range map[string]scene{
		"on paper":               showing(onPaper),
		"a note on a dark desk":  card(false, 50, 220, 45, 0),
		"a note on oak":          card(false, 50, 235, 140, 25),
		"a note on a white desk": card(false, 50, 215, 250, 0),
		"a badge":                card(true, 255, 90, 255, 0),
		"a dark sign on a wall":  card(false, 240, 40, 170, 10),
		"on ruled paper": showing(func(d ink.Drawing, r *rand.Rand) *image.Gray {
			return inktest.Scene{Width: width, Height: height, Pen: 3, Fade: 0.25, Rules: 0.3}.Photo(d, r)
		}),
		"in a box": showing(func(d ink.Drawing, r *rand.Rand) *image.Gray {
			return onPaper(tilted(append(d, boxAround(d.Bounds(), 25)), r), r)
		}),
		"in a ring": showing(func(d ink.Drawing, r *rand.Rand) *image.Gray {
			radius := math.Hypot(d.Bounds().Width(), d.Bounds().Height())/2 + 15
			return onPaper(append(d, inktest.Map(inktest.Hands[0].Drawing, func(x, y float64) (float64, float64) {
				return width/2 + (x-32)/32*radius, height/2 + (y-50)/50*radius
			})...), r)
		}),
		"in a form's cells, the last empty": func(text string, r *rand.Rand) (*image.Gray, string) {
			var d ink.Drawing
			for i := range len(text) + 1 {
				cell := ink.Box{Min: ink.Point{X: float64(25 + 118*i), Y: 110}, Max: ink.Point{X: float64(143 + 118*i), Y: 260}}
				if d = append(d, boxAround(cell, 0)); i < len(text) { // some cross the foot of their cell
					d = append(d, inktest.Placed(inktest.Written(text[i:i+1], 0, 0, r), 100, cell.Min.X+14, 125+45*r.Float64())...)
				}
			}
			return onPaper(tilted(d, r), r), text
		},
		"underlined": showing(func(d ink.Drawing, r *rand.Rand) *image.Gray {
			return onPaper(append(d, ink.Stroke{{X: 60, Y: d.Bounds().Max.Y + 8}, {X: width - 60, Y: d.Bounds().Max.Y + 10}}), r)
		}),
		"in a corner": showing(func(d ink.Drawing, r *rand.Rand) *image.Gray {
			return onPaper(moved(d, 1-d.Bounds().Min.X, height-1-d.Bounds().Max.Y), r)
		}),
		"closely cropped": showing(cropped),
		"a ballpoint that runs dry": showing(func(d ink.Drawing, r *rand.Rand) *image.Gray {
			img, phase := onPaper(d, r), 7*r.Float64()
			for i, v := range img.Pix {
				img.Pix[i] = 255 - uint8(float64(255-v)*(0.6+0.4*math.Sin(float64(i%width)/14+phase)))
			}
			return img
		}),
		"with a point": func(text string, r *rand.Rand) (*image.Gray, string) {
			text += "." + anyDigits(1, r)
			return onPaper(centred(text, r), r), text
		},
		"with a point, closely cropped": func(text string, r *rand.Rand) (*image.Gray, string) {
			text += "." + anyDigits(1, r)
			return cropped(centred(text, r), r), text
		},
		"on two lines": func(text string, r *rand.Rand) (*image.Gray, string) {
			second := anyDigits(len(text), r)
			return onPaper(slices.Concat(moved(centred(text, r), 0, -70), moved(centred(second, r), 0, 70)), r), text + "\n" + second
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := inktest.Seeded()
			inktest.AtLeast(t, "% read", inktest.Percent(20, func(i int) bool {
				img, want := scene(anyDigits(1+i%3, r), r)
				if i%2 == 1 {
					img = inktest.Lit(img, r)
				}
				got := readPicture(t, img)
				if got.Text != want {
					t.Logf("picture %d: %q read as %q (%s)", i, want, got.Text, got.Doubt)
				}
				return got.Text == want
			}), 90)
		})
	}
}

func printed(t *testing.T, ttf []byte, size float64, text string) *image.Gray {
	parsed, err := opentype.Parse(ttf)
	if err != nil {
		t.Fatal(err)
	}
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: size, DPI: 72})
	if err != nil {
		t.Fatal(err)
	}
	img := image.NewGray(image.Rect(0, 0, font.MeasureString(face, text).Ceil()+int(size), int(2*size)))
	draw.Draw(img, img.Rect, image.White, image.Point{}, draw.Src)
	(&font.Drawer{Dst: img, Src: image.NewUniform(color.Black), Face: face, Dot: fixed.P(int(size/2), int(1.35*size))}).DrawString(text)
	return img
}

// No typeface is among the training data.
func TestPrintIsRead(t *testing.T) {
	for name, ttf := range map[string][]byte{"regular": goregular.TTF, "bold": gobold.TTF, "italic": goitalic.TTF, "mono": gomono.TTF} {
		for _, size := range []float64{24, 120} {
			for _, text := range []string{"0", "8", "0123456789", "-3.14", "1,500"} {
				if got := readPicture(t, printed(t, ttf, size, text)); got.Text != text {
					t.Errorf("%s at %v: %q read as %q", name, size, text, got.Text)
				}
			}
		}
	}
}

func TestABoldZeroIsNeitherABadgeNorAPair(t *testing.T) {
	img := image.NewGray(image.Rect(0, 0, 200, 200))
	for i := range img.Pix {
		x, y := float64(i%200-100), float64(i/200-100)
		if math.Hypot(x/34, y/52) > 1 || math.Pow(x/11, 4)+math.Pow(y/48, 4) < 1 {
			img.Pix[i] = 255
		}
	}
	if got := readPicture(t, img); got.Text != "0" || !got.Sure {
		t.Errorf("got %q (%s)", got.Text, got.Doubt)
	}
}

func TestBoxesAreInThePicturesPixels(t *testing.T) {
	r := inktest.Seeded()
	left, right := inktest.Placed(inktest.Written("4", 0, 0, r), 300, 300, 500), inktest.Placed(inktest.Written("2", 0, 0, r), 300, 1500, 520)
	img := inktest.Scene{Width: 2100, Height: 1300, Pen: 8}.Photo(slices.Concat(left, right), r)
	for want, part := range map[string]image.Rectangle{"42": img.Rect, "2": image.Rect(1200, 300, 2000, 1100)} {
		got := readPicture(t, img.SubImage(part))
		if got.Text != want || got.Whole.Sure != (want == "2") {
			t.Fatalf("got %q, want %q", got.Text, want)
		}
		two, drawn := got.Digits[len(want)-1], right.Bounds()
		inFrame := moved(right, -two.Frame.Min.X, -two.Frame.Min.Y).Canvas(two.Frame.Size())
		if both := two.Box.Union(drawn); both.Size() > drawn.Size()+16 || two.Box.Size() < drawn.Size() || inktest.Difference(inFrame, two.Grid) > 0.2 {
			t.Errorf("the 2 was drawn in %v, and has the box %v and the frame %v", drawn, two.Box, two.Frame)
		}
	}
}

// BenchmarkClutter is the most work that a picture can be: just under the most pieces, all near each other.
func BenchmarkClutter(b *testing.B) {
	r := inktest.Seeded()
	var d ink.Drawing
	for i := range 200 {
		d = append(d, inktest.Placed(inktest.Junk["roaming scribble"](r), 45, float64(20+38*(i%20)), float64(20+55*(i/20)))...)
	}
	img := inktest.Scene{Width: 800, Height: 600, Pen: 2}.Photo(d, r)
	for b.Loop() {
		readPicture(b, img)
	}
}
