package photo

import (
	"image"
	"slices"
)

// eraseDividers erases the upright lines that part a form's cells. They are
// straighter than a hand draws, and reach past the digits both above and below.
func eraseDividers(marks plane, threshold int, first *blot, rest []*blot) {
	usual, tallest := digitSizes(first, rest)
	length := max(usual.Dy()*13/10, min(tallest*11/10, 2*usual.Dy()))
	if usual.Dy() < 20 || length > marks.h {
		return
	}
	columns := marks.transposed()
	line := make([]uint8, marks.h)
	for x := range marks.w {
		copy(line, columns.row(x))
		raise(line, columns.row(max(0, x-1)))
		raise(line, columns.row(min(marks.w-1, x+1)))
		top, bottom := runThrough(line, (usual.Min.Y+usual.Max.Y)/2, uint8(threshold*2/3))
		if past := usual.Dy() / 20; bottom-top < length || top > usual.Min.Y-past || bottom < usual.Max.Y+past {
			continue
		}
		for y := top; y < bottom; y++ {
			// Ink on both sides is a stroke that crosses the line.
			if min(columns.row(max(0, x-4))[y], columns.row(min(marks.w-1, x+4))[y]) < uint8(threshold) {
				marks.row(y)[x] = 0
			}
		}
	}
}

// isDivider finds what is left of them: an upright line that is much finer or
// fainter than the pen's, or much longer than a digit.
func (b *blot) isDivider(first *blot, usual image.Rectangle, marks plane) bool {
	upright := 4*b.box.Dx() < b.box.Dy() && float64(len(b.pixels)) > 0.45*float64(b.box.Dx()*b.box.Dy()) || b.isRuled() && b.box.Dy() > usual.Dy()
	return upright && (b.penWidth() < 0.6*first.penWidth() || 5*b.strength(marks) < 2*first.strength(marks) ||
		10*b.box.Dy() > 14*usual.Dy() && b.box.Min.Y < usual.Min.Y && b.box.Max.Y > usual.Max.Y+usual.Dy()/10)
}

// digitSizes returns the box of the median, and the height of the tallest, of the blots that look like digits.
func digitSizes(first *blot, rest []*blot) (usual image.Rectangle, tallest int) {
	digits := []image.Rectangle{first.box}
	for _, b := range rest {
		if 2*b.box.Dy() > first.box.Dy() && b.mass > first.mass/8 && !b.isRuled() {
			digits = append(digits, b.box)
		}
	}
	slices.SortFunc(digits, func(a, b image.Rectangle) int { return a.Dy() - b.Dy() })
	return digits[(len(digits)-1)/2], digits[len(digits)-1].Dy()
}

// runThrough returns the stretch of line around middle that is at least low, but for short breaks.
func runThrough(line []uint8, middle int, low uint8) (start, end int) {
	const longestBreak = 4
	start, end = middle, middle
	for y := middle; y >= 0 && start-y <= longestBreak; y-- {
		if line[y] >= low {
			start = y
		}
	}
	for y := middle; y < len(line) && y-end <= longestBreak; y++ {
		if line[y] >= low {
			end = y + 1
		}
	}
	return start, end
}
