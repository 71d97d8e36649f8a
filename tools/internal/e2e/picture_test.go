package e2e

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"bayeslab/models/ink"
	"bayeslab/models/ink/photo"
	"bayeslab/tools/internal/drive"
	"bayeslab/web/digits"
	"bayeslab/web/samples"
)

// paint draws what is on a square pad in the middle of a picture. place maps the upright picture to the stored one.
func paint(width, height int, drawing ink.Drawing, pen float64, paper func(x, y int) color.NRGBA, ink color.NRGBA, place func(x, y float64) (float64, float64)) *image.NRGBA {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			picture.SetNRGBA(x, y, paper(x, y))
		}
	}
	scale := float64(min(width, height)) / digits.PadSide
	for _, stroke := range drawing {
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
	return encodePNG(paint(side, side, sampleDrawing(sample), float64(side)/14, func(int, int) color.NRGBA { return paper }, ink, upright))
}

func encodePNG(picture image.Image) []byte {
	var file bytes.Buffer
	err := png.Encode(&file, picture)
	return must(file.Bytes(), err)
}

// phonePhoto is 12 megapixels of unevenly lit paper, stored on its side with an orientation tag.
func phonePhoto(sample int) []byte { return photograph(4000, 3000, sampleDrawing(sample), 6) }

// photograph is a JPEG, stored as an Exif orientation from 1 to 8 says.
func photograph(width, height int, drawing ink.Drawing, orientation byte) []byte {
	shaded := func(x, y int) color.NRGBA {
		light := uint8(235 - 90*x/width - 30*y/height)
		return color.NRGBA{light, light, light - 15, 255}
	}
	stored := func(x, y float64) (float64, float64) {
		p := [][2]float64{1: {x, y}, {-x, y}, {-x, -y}, {x, -y}, {y, x}, {y, -x}, {-y, -x}, {-y, x}}[orientation]
		return p[0], p[1]
	}
	var file bytes.Buffer
	err := jpeg.Encode(&file, paint(width, height, drawing, float64(height)/100, shaded, color.NRGBA{30, 35, 90, 255}, stored), nil)
	exif := []byte("Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" + string(orientation) + "\x00\x00\x00\x00\x00\x00")
	segment := binary.BigEndian.AppendUint16([]byte{0xff, 0xe1}, uint16(len(exif)+2))
	return slices.Concat(must(file.Bytes(), err)[:2], segment, exif, file.Bytes()[2:])
}

// scrambleCanvas does to canvas read-back what a privacy browser does.
const scrambleCanvas = `for (const context of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D])
	context.prototype.getImageData = (x, y, w, h) => new ImageData(new Uint8ClampedArray(4 * w * h).map(() => Math.random() * 256), w)`

func TestPictures(t *testing.T) {
	tab, _ := visit(t, "digits", scrambleCanvas)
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
		pictures = append(pictures, picture{fmt.Sprintf("orientation-%d.jpg", orientation), photograph(500, 400, sampleDrawing(seven), orientation), 7})
	}
	for _, c := range pictures {
		path := writeFile(t, c.name, c.file)
		same(t, c.name+", natively", *native("digit", path)[0].Digit, c.want)
		for _, give := range []func(){func() { tab.Drop(path) }, func() { tab.Choose("#picture-file", path) }} {
			tab.Click("#clear")
			give()
			tab.WaitFor("#pad .photo, #digit-problem:not(:empty)")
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

// hugePNG claims a size. Its pixels end early, which nothing should get far enough to see.
func hugePNG(width, height uint32) []byte {
	file := plainPNG(100, one, white, black)
	header := file[12:29]
	binary.BigEndian.PutUint32(header[4:], width)
	binary.BigEndian.PutUint32(header[8:], height)
	binary.BigEndian.PutUint32(file[29:], crc32.ChecksumIEEE(header))
	return file
}

func TestBadPicturesLoseNothing(t *testing.T) {
	tab, _ := visit(t, "digits")
	tab.Resize(320, 568, 1)
	tab.Draw(drive.Mouse, sampleDrawing(seven))
	whole := photograph(800, 600, sampleDrawing(three), 1)
	for cause, path := range map[string]string{
		"not a picture": writeFile(t, "notes.pdf", "%PDF-1.4 only some words"),
		"megapixels":    writeFile(t, "huge.png", hugePNG(16000, photo.MaxPixels/16000+1)),
		"cut short":     writeFile(t, "half.jpg", whole[:len(whole)/2]),
	} {
		tab.Choose("#picture-file", path)
		tab.WaitText("#digit-problem", cause)
		same(t, "the drawing, after "+cause, shownDigit(tab), "7")
		same(t, "out of sight, after "+cause, outOfSight(tab, "#pad, #digit-problem"), "")
	}
	tab.Drop(writeFile(t, "blank.png", plainPNG(100, one, white, white)))
	tab.WaitText("#digit-verdict", "no ink")
	tab.Click("#undo")
	same(t, "the drawing, after a blank picture is undone", shownDigit(tab), "7")
}

func TestLargeAndVectorPictures(t *testing.T) {
	tab, _ := visit(t, "digits")
	large := image.NewGray(image.Rect(0, 0, 9248, 6936))
	draw.Draw(large, image.Rect(4500, 2000, 4700, 5000), image.White, image.Point{}, draw.Src)
	var file bytes.Buffer
	err := jpeg.Encode(&file, large, nil)
	const svg = `<svg xmlns="http://www.w3.org/2000/svg" %s><path d="M20 10H70L35 90" fill="none" stroke="#000" stroke-width="7"/></svg>`
	for _, c := range []struct{ name, file, want string }{
		{"64-megapixels.jpg", must(file.String(), err), "1"},
		{"no-size.svg", fmt.Sprintf(svg, `viewBox="0 0 100 100"`), "7"},
		{"sized.svg", fmt.Sprintf(svg, `width="90" height="100"`), "7"},
	} {
		tab.Click("#clear")
		tab.Drop(writeFile(t, c.name, c.file))
		tab.WaitFor("#pad .photo, #digit-problem:not(:empty)")
		same(t, c.name, shownNumber(tab)+tab.Text("#digit-problem"), c.want)
	}
}

func TestSeveralFilesAreAllReadOrNamed(t *testing.T) {
	tab, _ := visit(t, "digits")
	tab.Drop(writeFile(t, "a.png", plainPNG(200, seven, white, black)), writeFile(t, "b.txt", "words"), writeFile(t, "c.png", plainPNG(200, four, white, black)))
	tab.WaitText("#digit-problem", "b.txt")
	same(t, "the first", shownNumber(tab), "7")
	same(t, "all", strings.Join(tab.Texts(".given b"), " "), "7 4")
	tab.Click(".given:nth-child(2)")
	same(t, "the other", shownNumber(tab), "4")
}

// inOneRow is a JPEG of a number, wider than high once upright, stored as an Exif orientation says.
func inOneRow(number string, orientation byte) []byte {
	const side = digits.PadSide
	drawing := samples.Number(number, side, side).Strokes
	if orientation > 4 {
		return photograph(900, 1200, drawing, orientation)
	}
	return photograph(1200, 900, drawing, orientation)
}

// centreOf returns the middle of the box around one digit, as a share of the pad's width.
func centreOf(tab *drive.Tab, index int) float64 {
	pad, box := tab.Box("#pad"), tab.Box(fmt.Sprintf(".boxes rect:nth-child(%d)", index+1))
	return (box.X + box.Width/2 - pad.X) / pad.Width
}

func TestAPhotoIsShownBoxedAndCropped(t *testing.T) {
	tab, _ := visit(t, "digits")
	for orientation := byte(1); orientation <= 8; orientation++ {
		what, path := fmt.Sprint("orientation ", orientation), writeFile(t, "row.jpg", inOneRow("3472", orientation))
		tab.Click("#clear")
		tab.Drop(path)
		tab.WaitFor("#pad .photo")
		same(t, what, shownNumber(tab), "3472")
		for i, want := range []float64{0.31, 0.44, 0.56, 0.69} {
			if got := centreOf(tab, i); math.Abs(got-want) > 0.02 {
				t.Errorf("%s: box %d is at %.2f of the pad, and its digit at %.2f", what, i, got, want)
			}
		}
		tab.Click("#crop-picture")
		tab.Draw(drive.Mouse, ink.Drawing{{{X: 280, Y: 210}, {X: 400, Y: 300}, {X: 470, Y: 400}}})
		tab.WaitFor("#digit-verdict[aria-busy=false]")
		same(t, what+", its right half", shownNumber(tab), "72")
	}

	tab.Click("#undo")
	same(t, "the crop, undone", shownNumber(tab), "3472")
	tab.Do(`document.querySelector('[data-edge="right"]').focus()`)
	tab.Keys(strings.Repeat(kb.ArrowLeft, 25))
	tab.WaitFor("#digit-verdict[aria-busy=false]")
	same(t, "the left half, by keyboard", shownNumber(tab), "34")

	tab.Click("#crop-picture")
	eventually(t, "the photo is not on the pad", tab, func() bool { return pixels(tab, tab.Box(".boxes rect"), paper) > 500 })
	tab.Click(".boxes rect")
	tab.WaitText("#why h2", "Why 3 ")
	tab.Draw(drive.Mouse, sampleDrawing(seven))
	same(t, "drawn over the photo", shownNumber(tab), "7")
}

func paper(c color.RGBA) bool { return c.R > 110 && c.B > 100 }
