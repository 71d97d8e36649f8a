package digits

import (
	"fmt"

	"github.com/vugu/vugu"

	"bayeslab/models/digit"
	"bayeslab/web/ui"
)

// maxStylesShown keeps the gallery short for a visitor who has taught many drawings.
const maxStylesShown = 20

// Gallery shows what the digits and their writing styles look like to the model.
type Gallery struct {
	verdict   *digit.Verdict
	model     *digit.Model
	portraits map[[2]int]vugu.HTML // by digit and style
}

func (c *Gallery) use(model *digit.Model) {
	if model != c.model {
		c.model, c.portraits = model, map[[2]int]vugu.HTML{}
	}
}

func (c *Gallery) portrait(d, style int) vugu.HTML {
	picture, drawn := c.portraits[[2]int{d, style}]
	if !drawn {
		grid := c.model.Portrait(d, style)
		picture = ui.GridPicture(&grid)
		c.portraits[[2]int{d, style}] = picture
	}
	return picture
}

// styles lists the answer's styles, the one that matched among them.
func (c *Gallery) styles() (styles []int) {
	if c.verdict.Blank {
		return nil
	}
	for style := range c.model.Styles(c.verdict.Digit) {
		if style < maxStylesShown-1 || c.matched(style) {
			styles = append(styles, style)
		}
	}
	return styles
}

func (c *Gallery) matched(style int) bool { return style == c.verdict.Style[c.verdict.Digit] }

func (c *Gallery) stylesNote() string {
	if c.verdict.Blank {
		return "Draw a digit to see which way of writing it matches."
	}
	d := c.verdict.Digit
	if n := c.model.Styles(d); n > 1 {
		return fmt.Sprintf("It knows %d ways to write %d. Yours is most like number %d, outlined.", n, d, c.verdict.Style[d]+1)
	}
	return fmt.Sprintf("This model knows one way to write %d: the average of all that it was shown.", d)
}
