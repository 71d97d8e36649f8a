package picture_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/disintegration/imaging"

	"bayeslab/models/digit"
	"bayeslab/models/ink"
	"bayeslab/models/ink/inktest"
	"bayeslab/models/ink/picture"
)

func Example() {
	_, err := picture.Decode([]byte("%PDF-1.7"))
	fmt.Println(err)
	// Output: not a PNG, JPEG, GIF, BMP, TIFF or WebP picture: save it as PNG or JPEG
}

var seven = ink.Drawing{{{X: 0, Y: 0}, {X: 60, Y: 0}, {X: 20, Y: 100}}}

func encoded(t testing.TB, img image.Image, format imaging.Format) []byte {
	var file bytes.Buffer
	if err := imaging.Encode(&file, img, format); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func smallSeven(t testing.TB, format imaging.Format) []byte {
	return encoded(t, inktest.Scene{Width: 30, Height: 30, Pen: 2}.Photo(inktest.Placed(seven, 20, 8, 5), rand.New(rand.NewPCG(1, 2))), format)
}

func checkSeven(t *testing.T, name string, file []byte) {
	t.Helper()
	img, err := picture.Decode(file)
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	grid, errGrid := ink.FromImage(img)
	model, errModel := digit.Shipped("strokes")
	if err := errors.Join(errGrid, errModel); err != nil {
		t.Fatal(err)
	}
	if v := model.Classify(&grid); v.Digit != 7 || !v.Sure {
		t.Errorf("%s: got %d (%s) from\n%v", name, v.Digit, v.Doubt, &grid)
	}
}

var formats = []imaging.Format{imaging.PNG, imaging.JPEG, imaging.GIF, imaging.BMP, imaging.TIFF}

func TestFormats(t *testing.T) {
	for _, format := range formats {
		checkSeven(t, format.String(), smallSeven(t, format))
	}
	checkSeven(t, "WebP", []byte(webpSeven))
}

func TestAPhonePhotoHeldUpright(t *testing.T) {
	onItsSide := inktest.Map(inktest.Placed(seven, 700, 1200, 1500), func(x, y float64) (float64, float64) { return y, 3000 - x })
	scene := inktest.Scene{Width: 4000, Height: 3000, Pen: 9, Fade: 0.3, Dusk: 0.5, Shadow: 0.3, Rules: 0.25, Specks: 20, Grain: 4}
	file := encoded(t, scene.Photo(onItsSide, rand.New(rand.NewPCG(1, 2))), imaging.JPEG)
	const turnClockwise = "\xFF\xE1\x00\x22Exif\x00\x00MM\x00\x2A\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	checkSeven(t, "photo", slices.Insert(file, 2, []byte(turnClockwise)...))
}

func TestRefusals(t *testing.T) {
	huge := smallSeven(t, imaging.GIF)
	binary.LittleEndian.PutUint32(huge[6:], 60000<<16|60000) // its width and height
	if _, err := picture.Decode(huge); !errors.Is(err, ink.ErrTooManyPixels) {
		t.Errorf("huge: got %v", err)
	}
	for _, format := range formats {
		file := smallSeven(t, format)
		if _, err := picture.Decode(file[:len(file)*2/3]); err == nil || !strings.Contains(err.Error(), "damaged") {
			t.Errorf("%v cut short: got %v", format, err)
		}
	}
}

// Go has no WebP encoder.
const webpSeven = "\x52\x49\x46\x46\x38\x00\x00\x00\x57\x45\x42\x50\x56\x50\x38\x4c\x2b\x00\x00\x00\x2f\x0f\xc0\x03\x00\x0f\x30\xff\xf3\x3f\xff\xf3\x1f\x78\x60\x14\x49\x52\x24\x09\x48\x42\x1a\x96\xaf\xd7\x9d\xb0\x6b\x22\xa2\xff\x01\x21\x6b\x9a\xae\x5b\x56\x3a\x2f\xfa\x01\x00"
