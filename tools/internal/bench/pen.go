package main

import (
	"fmt"
	"slices"
	"time"

	"bayeslab/tools/internal/drive"
	"bayeslab/web/digits"
	"bayeslab/web/samples"
)

// frame is the time that the page has to follow a pen.
const frame = 16 * time.Millisecond

func (b *bench) pointer(tab *drive.Tab) {
	b.within("pointer event to answer, 95th percentile", followed(tab, func() {
		for range 5 {
			tab.Click("#clear")
			tab.Draw(drive.Mouse, loops(100))
		}
	}), frame)

	// Only the tenth digit is timed: the others are easier.
	const nine = "472093817"
	tab.Click("#clear")
	tab.Click("#wide")
	first := len(samples.Number(nine, digits.LineWidth, digits.PadSide).Strokes)
	tab.Draw(drive.Mouse, samples.Number(nine+"0", digits.LineWidth, digits.PadSide).Strokes[:first])
	b.within("the same, writing the last digit of ten", followed(tab, func() {
		for _, last := range []string{"0", "2", "3", "4", "7", "8", "9"} {
			tenth := samples.Number(nine+last, digits.LineWidth, digits.PadSide).Strokes[first:]
			tab.Draw(drive.Mouse, tenth)
			if read := tab.Attribute("#digit-verdict", "data-number"); read != nine+last {
				b.Fatalf("%s was read as %s", nine+last, read)
			}
			for range tenth {
				tab.Click("#undo")
			}
		}
	}), frame)
	tab.Click("#wide")
}

// followed returns the 95th percentile of the time from a move of the pen until the page is laid out again.
func followed(tab *drive.Tab, draw func()) time.Duration {
	tab.Do(fmt.Sprintf(watch, `"pointermove"`, "document.body.offsetHeight"))
	draw()
	times := drive.Eval[[]float64](tab, "times")
	slices.Sort(times)
	return milliseconds(times[len(times)*95/100])
}
