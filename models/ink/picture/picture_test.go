package picture_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/bmp"
	"golang.org/x/image/tiff"

	"bayeslab/models/digit"
	"bayeslab/models/ink"
	"bayeslab/models/ink/inktest"
	"bayeslab/models/ink/photo"
	"bayeslab/models/ink/picture"
)

func Example() {
	_, err := picture.Decode([]byte("%PDF-1.7"))
	fmt.Println(err)
	// Output: not a PNG, JPEG, GIF, BMP, TIFF or WebP picture: save it as PNG or JPEG
}

var seven = ink.Drawing{{{X: 0, Y: 0}, {X: 60, Y: 0}, {X: 20, Y: 100}}}

func encoded(t testing.TB, img image.Image, format string) []byte {
	var file bytes.Buffer
	if err := encoders[format](&file, img); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func smallSeven(t testing.TB, format string) []byte {
	return encoded(t, inktest.Scene{Width: 30, Height: 30, Pen: 2}.Photo(inktest.Placed(seven, 20, 8, 5), inktest.Seeded()), format)
}

func checkSeven(t *testing.T, name string, file []byte) {
	t.Helper()
	img, err := picture.Decode(file)
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	grid, errGrid := photo.Grid(img)
	model, errModel := digit.Shipped("strokes")
	if err := errors.Join(errGrid, errModel); err != nil {
		t.Fatal(err)
	}
	if v := model.Classify(&grid); v.Digit != 7 || !v.Sure {
		t.Errorf("%s: got %d (%s) from\n%v", name, v.Digit, v.Doubt, &grid)
	}
}

var encoders = map[string]func(io.Writer, image.Image) error{
	"PNG":  png.Encode,
	"JPEG": func(w io.Writer, img image.Image) error { return jpeg.Encode(w, img, &jpeg.Options{Quality: 95}) },
	"GIF":  func(w io.Writer, img image.Image) error { return gif.Encode(w, img, nil) },
	"BMP":  bmp.Encode,
	"TIFF": func(w io.Writer, img image.Image) error { return tiff.Encode(w, img, nil) },
}

func TestFormats(t *testing.T) {
	for format := range encoders {
		checkSeven(t, format, smallSeven(t, format))
	}
	checkSeven(t, "WebP", []byte(webpSeven))
}

func TestAPhonePhotoHeldUpright(t *testing.T) {
	onItsSide := inktest.Map(inktest.Placed(seven, 700, 1200, 1500), func(x, y float64) (float64, float64) { return y, 3000 - x })
	scene := inktest.Scene{Width: 4000, Height: 3000, Pen: 9, Fade: 0.3, Dusk: 0.5, Shadow: 0.3, Rules: 0.25, Specks: 20, Grain: 4}
	file := encoded(t, scene.Photo(onItsSide, inktest.Seeded()), "JPEG")
	checkSeven(t, "photo", withSegments(file, "Exif\x00\x00"+exif(6)))
}

func exif(orientation int) string {
	return "MM\x00\x2A\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" + string(rune(orientation)) + "\x00\x00\x00\x00\x00\x00"
}

// withSegments puts APP1 segments at the start of a JPEG.
func withSegments(file []byte, segments ...string) []byte {
	out := slices.Clone(file[:2])
	for _, s := range segments {
		out = append(binary.BigEndian.AppendUint16(append(out, 0xFF, 0xE1), uint16(len(s)+2)), s...)
	}
	return append(out, file[2:]...)
}

// withExifChunk puts an eXIf chunk after a PNG's header.
func withExifChunk(file []byte, exif string) []byte {
	chunk := append(binary.BigEndian.AppendUint32(nil, uint32(len(exif))), "eXIf"+exif...)
	return slices.Insert(file, 33, binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))...)
}

func TestEveryOrientation(t *testing.T) {
	const xmp = "http://ns.adobe.com/xap/1.0/\x00<x:xmpmeta/>" // editors write it ahead of the Exif
	for tag, stored := range map[int]func(x, y float64) (float64, float64){
		1: func(x, y float64) (float64, float64) { return x, y },
		2: func(x, y float64) (float64, float64) { return 99 - x, y },
		3: func(x, y float64) (float64, float64) { return 99 - x, 99 - y },
		4: func(x, y float64) (float64, float64) { return x, 99 - y },
		5: func(x, y float64) (float64, float64) { return y, x },
		6: func(x, y float64) (float64, float64) { return y, 99 - x },
		7: func(x, y float64) (float64, float64) { return 99 - y, 99 - x },
		8: func(x, y float64) (float64, float64) { return 99 - y, x },
	} {
		img := inktest.Scene{Width: 99, Height: 99, Pen: 6}.Photo(inktest.Map(inktest.Placed(seven, 60, 20, 10), stored), inktest.Seeded())
		file := withExifChunk(encoded(t, img, "PNG"), exif(tag))
		checkSeven(t, fmt.Sprint("PNG ", tag), file)
		checkSeven(t, fmt.Sprint("JPEG ", tag), withSegments(encoded(t, img, "JPEG"), xmp, "Exif\x00\x00"+exif(tag)))
		upright, _ := picture.Decode(file)
		if grey, _, _, _ := upright.At(25, 10).RGBA(); grey > 0 {
			t.Errorf("orientation %d: the top left of the 7 is not in its place", tag)
		}
	}
}

func TestRefusals(t *testing.T) {
	huge := smallSeven(t, "GIF")
	binary.LittleEndian.PutUint32(huge[6:], 60000<<16|60000) // its width and height
	if _, err := picture.Decode(huge); !errors.Is(err, photo.ErrTooManyPixels) {
		t.Errorf("huge: got %v", err)
	}
	for format := range encoders {
		file := smallSeven(t, format)
		if _, err := picture.Decode(file[:len(file)*2/3]); err == nil || !strings.Contains(err.Error(), "damaged") {
			t.Errorf("%v cut short: got %v", format, err)
		}
	}
}

// Go has no WebP encoder.
const webpSeven = "\x52\x49\x46\x46\x38\x00\x00\x00\x57\x45\x42\x50\x56\x50\x38\x4c\x2b\x00\x00\x00\x2f\x0f\xc0\x03\x00\x0f\x30\xff\xf3\x3f\xff\xf3\x1f\x78\x60\x14\x49\x52\x24\x09\x48\x42\x1a\x96\xaf\xd7\x9d\xb0\x6b\x22\xa2\xff\x01\x21\x6b\x9a\xae\x5b\x56\x3a\x2f\xfa\x01\x00"
