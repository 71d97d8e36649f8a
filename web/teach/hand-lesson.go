package teach

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/vugu/vugu"

	"bayeslab/models/digit"
	"bayeslab/models/ink"
	"bayeslab/models/profile"
	"bayeslab/models/say"
	"bayeslab/web/store"
	"bayeslab/web/ui"
)

var digitNames = strings.Split("0123456789", "")

// HandLesson asks for each digit in turn, and teaches it as the visitor writes it.
type HandLesson struct {
	store *store.Store

	wanted  string
	strokes ink.Drawing
	penDown bool
	thanks  statement
	problem string
}

// PenDown starts a stroke.
func (c *HandLesson) PenDown(at ink.Point) {
	c.strokes, c.penDown, c.problem = append(c.strokes, ink.Stroke{at}), true, ""
}

// PenMove extends the stroke, which stays on the pad when the pointer leaves it.
func (c *HandLesson) PenMove(to ink.Point) {
	if last := len(c.strokes) - 1; c.penDown && last >= 0 {
		c.strokes[last] = append(c.strokes[last], ink.Point{X: min(max(to.X, 0), ui.PadSide), Y: min(max(to.Y, 0), ui.PadSide)})
	}
}

// PenUp ends the stroke.
func (c *HandLesson) PenUp() { c.penDown = false }

// PenCancel takes back the stroke, which turned out to be a palm or a gesture.
func (c *HandLesson) PenCancel() {
	c.strokes, c.penDown = c.strokes[:max(len(c.strokes)-1, 0)], false
}

// PenResting reports whether the pointer has hardly moved since it came down.
func (c *HandLesson) PenResting() bool { return c.Blank() || len(c.strokes[len(c.strokes)-1]) < 3 }

// Blank reports whether nothing is drawn.
func (c *HandLesson) Blank() bool { return len(c.strokes) == 0 }

func (c *HandLesson) picture() vugu.HTML {
	return ui.StrokePicture(c.strokes, fmt.Sprintf("0 0 %d %[1]d", ui.PadSide))
}

func (c *HandLesson) prompt() string {
	if len(c.strokes) > 0 {
		return ""
	}
	return say.Text("teach:write", c.wanted)
}

func (c *HandLesson) status() string {
	if len(c.strokes) == 0 {
		return cmp.Or(c.thanks.in(c.store), say.Text("teach:one-of-each"))
	}
	if c.penDown {
		return ""
	}
	grid, err := c.strokes.Grid()
	if verdict := c.store.DigitModel(digit.Names[0]).Classify(&grid); err == nil && verdict.Sure {
		return say.Text("teach:reads", verdict.Digit)
	}
	return say.Text("teach:unsure")
}

func (c *HandLesson) teach() {
	drawn, d := c.strokes, slices.Index(digitNames, c.wanted)
	grid, err := drawn.Grid()
	if err != nil {
		c.problem = ui.Sentence(err.Error())
		return
	}
	c.strokes = nil
	c.store.Change(func(p *profile.Profile) error {
		_, err := p.TeachDigit(digit.Lesson{Digit: d, Grid: grid}, time.Now().Unix())
		return err
	}, func(err error) {
		if err != nil {
			c.strokes, c.problem = append(drawn, c.strokes...), ui.Sentence(err.Error())
			return
		}
		c.wanted = digitNames[(d+1)%len(digitNames)]
		c.thanks = statement{say.Sentences(say.Text("teach:learned-digit", d), caveat(c.store)), c.store.Stamp()}
	})
}
