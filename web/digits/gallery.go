package digits

import (
	"github.com/vugu/vugu"

	"bayeslab/models/digit"
	"bayeslab/models/say"
	"bayeslab/web/ui"
)

// Gallery sets the visitor's digit beside the model's portraits of the answer and of its rival.
type Gallery struct {
	*subject
	drawnFor  *digit.Model
	portraits map[[2]int]vugu.HTML // by digit and style
}

func (c *Gallery) portrait(d, style int) vugu.HTML {
	if c.drawnFor != c.model {
		c.drawnFor, c.portraits = c.model, map[[2]int]vugu.HTML{}
	}
	picture, drawn := c.portraits[[2]int{d, style}]
	if !drawn {
		grid := c.model.Portrait(d, style)
		picture = ui.GridPicture(&grid)
		c.portraits[[2]int{d, style}] = picture
	}
	return picture
}

func (c *Gallery) nearest(d int) vugu.HTML { return c.portrait(d, c.verdict.Style[d]) }

// hasStyles reports whether the model knows several ways to write a digit.
func (c *Gallery) hasStyles() bool { return c.model.Styles(c.winner()) > 1 }

func (c *Gallery) ownCaption() string {
	if counts, _, isCounted := c.model.Counted(); !isCounted || counts.Straighten {
		return say.Text("digits:yours-straightened")
	}
	return say.Text("digits:yours")
}

func (c *Gallery) caption(d int) string {
	if c.hasStyles() {
		return say.Text("digits:nearest-style", d)
	}
	return say.Text("digits:average", d)
}

func (c *Gallery) stylesTitle() string {
	return say.Text("digits:styles", c.model.Styles(c.winner()), c.winner())
}
