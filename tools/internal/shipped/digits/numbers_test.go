//go:build data

package digits_test

import (
	"image"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"testing"

	"golang.org/x/image/draw"

	"bayeslab/models/digit"
	"bayeslab/models/digit/digittest"
	"bayeslab/models/digitdata"
	"bayeslab/models/ink"
	"bayeslab/models/ink/inktest"
	"bayeslab/models/ink/photo"
	"bayeslab/models/ink/picture"
)

// trial is a number that has been set from real digits, and what it should read.
type trial struct {
	digitdata.Item
	want    string
	picture image.Image
}

// trials makes n of them, each with chance of its own.
func trials(n int, one func(r *rand.Rand) trial) []trial {
	all := make([]trial, n)
	digitdata.Each(n, func(i int) { all[i] = one(rand.New(rand.NewPCG(uint64(i), 14))) })
	return all
}

func singles(set items) (all []trial) {
	for _, item := range set {
		all = append(all, trial{Item: item, want: strconv.Itoa(item.Label)})
	}
	return all
}

// results returns how many trials in 100 are wholly right, sure and wrong, and not sure.
func results(model *digit.Model, all []trial) (right, sureAndWrong, notSure float64) {
	isRight, isSure := make([]bool, len(all)), make([]bool, len(all))
	digitdata.Each(len(all), func(i int) {
		reading := all[i].Number(model)
		isRight[i], isSure[i] = reading.Text == all[i].want, reading.Sure
	})
	return inktest.Percent(len(all), func(i int) bool { return isRight[i] }),
		inktest.Percent(len(all), func(i int) bool { return isSure[i] && !isRight[i] }),
		inktest.Percent(len(all), func(i int) bool { return !isSure[i] })
}

// check is some trials, and their targets in percent.
type check struct {
	what                                      string
	trials                                    []trial
	leastRight, mostSureAndWrong, mostNotSure float64
}

func checkNumbers(t *testing.T, checks []check) {
	for _, c := range checks {
		right, sureAndWrong, notSure := results(digittest.Shipped(t, "strokes"), c.trials)
		inktest.AtLeast(t, "% wholly right, "+c.what, right, c.leastRight)
		inktest.AtMost(t, "% sure and wrong, "+c.what, sureAndWrong, c.mostSureAndWrong)
		inktest.AtMost(t, "% not sure, "+c.what, notSure, c.mostNotSure)
	}
}

// pick returns two to six digits by one writer.
func pick(set items, r *rand.Rand) (picked []*digitdata.Item, text string) {
	writer := set[r.IntN(len(set))].Writer
	for n := 2 + r.IntN(5); len(picked) < n; {
		if item := &set[r.IntN(len(set))]; item.Writer == writer {
			picked, text = append(picked, item), text+strconv.Itoa(item.Label)
		}
	}
	return picked, text
}

// penRows sets numbers with gaps from least to most of their height, and with one of marks, if given, inside each.
func penRows(set items, n int, least, most float64, marks ...string) []trial {
	return trials(n, func(r *rand.Rand) (t trial) {
		picked, text := pick(set, r)
		if at := 1 + r.IntN(len(text)-1); marks != nil {
			text = text[:at] + marks[r.IntN(len(marks))] + text[at:]
		}
		next := func(int) (d ink.Drawing) {
			d, picked = picked[0].Drawing, picked[1:]
			return d
		}
		t.Drawing, t.want = inktest.Row(text, next, least, most, r), text
		return t
	})
}

func photographed(img image.Image, want string) (t trial) {
	t.Writing, t.Err = photo.Find(img)
	t.want, t.picture = want, img
	return t
}

// scanOf returns a scan in grey, with its paper white.
func scanOf(item *digitdata.Item) *image.Gray {
	file, _ := os.ReadFile(item.Name) // it has been read before
	img, _ := picture.Decode(file)
	scan := image.NewGray(img.Bounds())
	draw.Draw(scan, scan.Rect, img, image.Point{}, draw.Src)
	paper := int(slices.Sorted(slices.Values(scan.Pix))[len(scan.Pix)/2])
	for i, v := range scan.Pix {
		scan.Pix[i] = uint8(min(255, int(v)*255/paper))
	}
	return scan
}

// scanRows lays scans by any writers side by side on unevenly lit paper. With
// gaps, each is cut close around its digit, scaled to much the same height as the
// rest, and set from gaps[0] to gaps[1] of that after the last. Without, it is laid
// whole and at its own size, with what it shows of the form's box.
func scanRows(set items, n int, gaps ...float64) []trial {
	return trials(n, func(r *rand.Rand) trial {
		const margin, height = 3, 200
		picked, text := pick(set, r)
		paper := image.NewGray(image.Rect(0, 0, 1200, height))
		draw.Draw(paper, paper.Rect, image.White, image.Point{}, draw.Src)
		left, digitHeight := 40, 50+40*r.Float64()
		for _, item := range picked {
			scan, gap := scanOf(item), 0
			if b := item.Writing.Bounds(); gaps != nil && b.Size() > 0 {
				part := image.Rect(int(b.Min.X), int(b.Min.Y), int(b.Max.X), int(b.Max.Y)).Inset(-margin).Intersect(scan.Rect)
				scale := digitHeight * (0.85 + 0.3*r.Float64()) / max(b.Height(), b.Width()/1.3)
				scaled := image.NewGray(image.Rect(0, 0, int(scale*float64(part.Dx())), int(scale*float64(part.Dy()))))
				draw.BiLinear.Scale(scaled, scaled.Rect, scan, part, draw.Src, nil)
				scan, gap = scaled, int(digitHeight*(gaps[0]+(gaps[1]-gaps[0])*r.Float64())-2*margin*scale)
			}
			top := (height-scan.Rect.Dy())/2 + r.IntN(11) - 5
			for i, v := range scan.Pix {
				pixel := &paper.Pix[paper.PixOffset(left+i%scan.Stride, top+i/scan.Stride)]
				*pixel = uint8(int(*pixel) * int(v) / 255)
			}
			left += scan.Rect.Dx() + gap
		}
		page := image.NewGray(image.Rect(0, 0, left+50, height))
		draw.Draw(page, page.Rect, paper, image.Point{}, draw.Src)
		return photographed(inktest.Lit(page, r), text)
	})
}

func penChecks(set items) []check {
	return []check{
		{"single pen digits", singles(set), 98.93, 1, 2},
		{"pen gaps from -3% to 45%", penRows(set, 3000, -0.03, 0.45), 96, 1.5, 10},
		{"with a point, comma or dash", penRows(set, 1000, 0.03, 0.3, ".", ",", "-"), 94, 2, 10},
	}
}

func scanChecks(set items) []check {
	return []check{
		{"single scans", singles(set), 99, 0.5, 3},
		{"scan gaps from 5% to 45%", scanRows(set, 1000, 0.05, 0.45), 94, 1.5, 16},
		{"whole cells", scanRows(set, 500), 90, 3, 20},
		{"scans that touch", scanRows(set, 500, -0.06, 0.02), 80, 3, 45},
	}
}

func TestNumbersByPen(t *testing.T)     { checkNumbers(t, penChecks(pendigits(t).Test)) }
func TestNumbersFromForms(t *testing.T) { checkNumbers(t, scanChecks(forms(t).Test)) }
