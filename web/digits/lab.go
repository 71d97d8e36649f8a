package digits

import (
	"image"
	"slices"

	"bayeslab/models/digit"
	"bayeslab/models/ink"
	"bayeslab/models/number"
	"bayeslab/web/store"
	"bayeslab/web/ui"
)

// UseModel offers the model in a file beside the shipped ones, and chooses it.
func (c *View) UseModel(file []byte) {
	model, err := digit.Decode(file)
	if err != nil {
		c.problem = ui.Sentence(err.Error())
		return
	}
	c.store.SetLabDigits(model)
	c.models, c.model, c.tray = append(slices.Clip(digit.Names), store.LabModel), store.LabModel, modelTray
}

// ShowGrid puts one of the lab's test digits on the pad, cell for cell.
func (c *View) ShowGrid(grid *ink.Grid) {
	picture := (*gridPicture)(grid)
	cut, _ := picture.Cut(picture.Bounds())
	c.replace(sketch{photo: &photo{picture: picture, part: picture.Bounds(), cut: cut}})
}

// gridPicture is a Picture that is already a grid, and so needs neither cutting nor fitting.
type gridPicture ink.Grid

func (*gridPicture) URL() string { return "" }

func (*gridPicture) Bounds() image.Rectangle { return image.Rect(0, 0, ink.Side, ink.Side) }

func (p *gridPicture) Cut(image.Rectangle) (*number.Cut, error) {
	grid := ink.Grid(*p)
	glyph := number.Glyph{Fitted: ink.Fitted{Grid: grid, Frame: ink.BoxOf(p.Bounds())}, Box: ink.BoxOf(grid.Bounds())}
	return &number.Cut{Glyphs: []number.Glyph{glyph}, Whole: grid}, nil
}

func (s sketch) croppable() bool {
	if s.photo == nil {
		return false
	}
	_, isGrid := s.photo.picture.(*gridPicture)
	return !isGrid
}
