package e2e

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"math"
	"slices"
	"testing"

	"bayeslab/models/ink/photo"
	"bayeslab/tools/internal/drive"
	"bayeslab/web/digits"
)

// paint draws a sample digit in the middle of a picture. place maps the upright picture to the stored one.
func paint(width, height, sample int, pen float64, paper func(x, y int) color.NRGBA, ink color.NRGBA, place func(x, y float64) (float64, float64)) *image.NRGBA {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			picture.SetNRGBA(x, y, paper(x, y))
		}
	}
	scale := float64(min(width, height)) / digits.PadSide
	for _, stroke := range sampleDrawing(sample) {
		for i, to := range stroke[1:] {
			for step := 0.0; step <= 1; step += 0.005 {
				from := stroke[i]
				x, y := place(from.X+step*(to.X-from.X)-digits.PadSide/2, from.Y+step*(to.Y-from.Y)-digits.PadSide/2)
				dot(picture, float64(width)/2+x*scale, float64(height)/2+y*scale, pen/2, ink)
			}
		}
	}
	return picture
}

func dot(picture *image.NRGBA, x, y, radius float64, colour color.NRGBA) {
	for row := int(y - radius); row <= int(y+radius); row++ {
		for column := int(x - radius); column <= int(x+radius); column++ {
			if math.Hypot(float64(column)+0.5-x, float64(row)+0.5-y) <= radius {
				picture.SetNRGBA(column, row, colour)
			}
		}
	}
}

var (
	black       = color.NRGBA{0, 0, 0, 255}
	white       = color.NRGBA{255, 255, 255, 255}
	transparent = color.NRGBA{}
)

func upright(x, y float64) (float64, float64) { return x, y }

func plainPNG(side, sample int, paper, ink color.NRGBA) []byte {
	return encodePNG(paint(side, side, sample, float64(side)/14, func(int, int) color.NRGBA { return paper }, ink, upright))
}

func encodePNG(picture image.Image) []byte {
	var file bytes.Buffer
	err := png.Encode(&file, picture)
	return must(file.Bytes(), err)
}

// phonePhoto is 12 megapixels of unevenly lit paper, stored on its side with an orientation tag.
func phonePhoto(sample int) []byte { return photograph(4000, 3000, sample, 6) }

// photograph is a JPEG, stored as an Exif orientation from 1 to 8 says.
func photograph(width, height, sample int, orientation byte) []byte {
	shaded := func(x, y int) color.NRGBA {
		light := uint8(235 - 90*x/width - 30*y/height)
		return color.NRGBA{light, light, light - 15, 255}
	}
	stored := func(x, y float64) (float64, float64) {
		p := [][2]float64{1: {x, y}, {-x, y}, {-x, -y}, {x, -y}, {y, x}, {y, -x}, {-y, -x}, {-y, x}}[orientation]
		return p[0], p[1]
	}
	var file bytes.Buffer
	err := jpeg.Encode(&file, paint(width, height, sample, float64(height)/100, shaded, color.NRGBA{30, 35, 90, 255}, stored), nil)
	exif := []byte("Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" + string(orientation) + "\x00\x00\x00\x00\x00\x00")
	segment := binary.BigEndian.AppendUint16([]byte{0xff, 0xe1}, uint16(len(exif)+2))
	return slices.Concat(must(file.Bytes(), err)[:2], segment, exif, file.Bytes()[2:])
}

// scrambleCanvas does to canvas read-back what a privacy browser does.
const scrambleCanvas = `for (const context of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D])
	context.prototype.getImageData = (x, y, w, h) => new ImageData(new Uint8ClampedArray(4 * w * h).map(() => Math.random() * 256), w)`

func TestPictures(t *testing.T) {
	tab, url := visit(t, "digits")
	tab.Inject(scrambleCanvas)
	tab.Open(url)
	type picture struct {
		name string
		file []byte
		want int
	}
	pictures := []picture{
		{"dark.png", plainPNG(300, seven, white, black), 7},
		{"light.png", plainPNG(300, four, black, white), 4},
		{"transparent.png", plainPNG(300, three, transparent, black), 3},
		{"transparent-white.png", plainPNG(300, seven, transparent, white), 7},
		{"tiny.png", plainPNG(20, three, white, black), 3},
		{"photo.jpg", phonePhoto(four), 4},
	}
	for orientation := byte(1); orientation <= 8; orientation++ {
		pictures = append(pictures, picture{fmt.Sprintf("orientation-%d.jpg", orientation), photograph(500, 400, seven, orientation), 7})
	}
	for _, c := range pictures {
		path := writeFile(t, c.name, c.file)
		same(t, c.name+", natively", *native("digit", path)[0].Digit, c.want)
		for _, give := range []func(){func() { tab.Drop(path) }, func() { tab.Choose("#picture-file", path) }} {
			tab.Click("#clear")
			give()
			tab.WaitFor("#pad .cells, #digit-problem:not(:empty)")
			same(t, c.name, shownDigit(tab)+tab.Text("#digit-problem"), string(rune('0'+c.want)))
		}
	}
}

func TestPastedPicture(t *testing.T) {
	tab, _ := visit(t, "digits")
	tab.Do(`const data = new DataTransfer();
		data.items.add(new File([Uint8Array.from(atob(%s), c => c.charCodeAt(0))], "image.png"));
		document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData: data, bubbles: true}))`, plainPNG(200, seven, white, black))
	tab.WaitFor(`#digit-verdict[data-digit="7"]`)
}

func TestBadPicturesLoseNothing(t *testing.T) {
	tab, _ := visit(t, "digits")
	tab.Draw(drive.Mouse, sampleDrawing(seven))
	for cause, path := range map[string]string{
		"not a picture": writeFile(t, "notes.png", "only some words"),
		"megapixels":    writeFile(t, "huge.png", encodePNG(image.NewGray(image.Rect(0, 0, 8000, photo.MaxPixels/8000+1)))),
		"no ink":        writeFile(t, "blank.png", plainPNG(100, one, white, white)),
	} {
		tab.Drop(path)
		tab.WaitText("#digit-problem", cause)
		same(t, "the drawing, after "+cause, shownDigit(tab), "7")
	}
}
