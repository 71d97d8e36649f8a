package digitpanel

import (
	"fmt"
	"math"

	"github.com/vugu/vugu"

	"bayeslab/models/digit"
	"bayeslab/models/digitlab"
	"bayeslab/models/ink"
	"bayeslab/models/say"
	"bayeslab/wasm/scene"
	"bayeslab/web/ui"
)

// The stage, in a scene.Tile's units: two rows of class pictures, and below them the wall of test digits.
const (
	picturesAcross, pictureSide = 5, scene.StageWidth / 5
	wallAcross, wallSide        = 25, scene.StageWidth / 25
	wallTop                     = 2*pictureSide + 2
	wallSize                    = 4 * wallAcross
)

// Stage shows a model as it stands: a picture of each class, and the first test digits, right or wrong.
type Stage struct {
	inspector *Inspector
	set       *dataSet // whose test digits hang on the wall
	wall      []scene.Tile
	wallSVG   []vugu.HTML

	model    *digit.Model // nil until something has been counted
	outcomes []digitlab.Outcome
	tiles    []byte    // for Ebitengine
	sheet    vugu.HTML // the class pictures as SVG, which is also what is saved
}

func wallPlaces(set *dataSet) (places []int) {
	for place := range min(wallSize, set.test) {
		places = append(places, place)
	}
	return places
}

func (c *Stage) hang(set *dataSet, grids []ink.Grid) {
	c.set, c.wall, c.wallSVG, c.outcomes = set, nil, nil, nil
	for i := range grids {
		tile := scene.Tile{X: uint8(i % wallAcross * wallSide), Y: uint8(wallTop + i/wallAcross*wallSide), Side: wallSide}
		for cell, level := range &grids[i] {
			tile.Ink[cell] = brightness(float64(level))
		}
		c.wall, c.wallSVG = append(c.wall, tile), append(c.wallSVG, ui.GridPicture(&grids[i]))
	}
}

func (c *Stage) show(model *digit.Model, outcomes []digitlab.Outcome) {
	c.model, c.outcomes = model, outcomes[:min(len(outcomes), len(c.wall))]
	c.tiles = make([]byte, 0, len(c.tiles))
	sheet := []byte(`<svg viewBox="0 0 100 40"><rect width="100" height="40"/>`)
	for d := range digit.Digits {
		tile := scene.Tile{X: uint8(d % picturesAcross * pictureSide), Y: uint8(d / picturesAcross * pictureSide), Side: pictureSide, Ink: classPicture(model, d)}
		var coarse ink.Grid
		for cell, amount := range &tile.Ink {
			coarse[cell] = ink.Level(amount)
		}
		c.tiles = tile.Append(c.tiles)
		sheet = fmt.Appendf(sheet, `<svg x="%d" y="%d" width="%d" height="%[3]d">%s</svg>`, tile.X, tile.Y, tile.Side, ui.GridPicture(&coarse))
	}
	c.sheet = vugu.HTML(append(sheet, "</svg>"...))
	for i := range c.wall {
		c.wall[i].Wrong = c.wrong(i)
		c.tiles = c.wall[i].Append(c.tiles)
	}
}

// Scene returns the stage as the message that Ebitengine paints, or nil while it is empty.
func (c *View) Scene() []byte { return c.stage.tiles }

func brightness(level float64) uint8 { return uint8(level * math.MaxUint8 / (ink.Levels - 1)) }

// classPicture shows each feature's mean level in the examples of a digit.
func classPicture(model *digit.Model, d int) (picture [ink.Cells]uint8) {
	counts, _, isCounted := model.Counted()
	if !isCounted {
		for cell, level := range model.Portrait(d, 0) {
			picture[cell] = brightness(float64(level))
		}
		return picture
	}
	for cell := range picture {
		picture[cell] = brightness(model.MeanLevel(d, featureAt(counts.Measures, cell)))
	}
	return picture
}

// featureAt returns the feature that a cell of a class picture stands for. With edges,
// each zone is a compass of 4×4 cells, and a cell is the direction in which it lies from the middle.
func featureAt(measures digit.Measures, cell int) int {
	if !measures.Edges {
		return cell
	}
	const zoneSide, middle = 4, 1.5
	x, y := cell%ink.Side, cell/ink.Side
	turn := math.Atan2(float64(y%zoneSide)-middle, float64(x%zoneSide)-middle) / (2 * math.Pi)
	direction := int(math.Round((turn+1)*digit.Directions)) % digit.Directions
	return (y/zoneSide*ink.Side/zoneSide+x/zoneSide)*digit.Directions + direction
}

func (c *Stage) wrong(i int) bool { return i < len(c.outcomes) && !c.outcomes[i].Right() }

func (c *Stage) caption() string {
	if c.model == nil {
		return ""
	}
	wall := say.Text("lab:wall", len(c.outcomes)-digitlab.Correct(c.outcomes), len(c.outcomes))
	switch counts, _, isCounted := c.model.Counted(); {
	case !isCounted:
		return wall
	case counts.Edges:
		return say.Sentences(say.Text("lab:stage-edges", counts.Total()), wall)
	default:
		return say.Sentences(say.Text("lab:stage-cells", counts.Total()), wall)
	}
}

// point selects the cell that was clicked. A key chooses only the digit.
func (c *Stage) point(d int, event vugu.DOMEvent) {
	c.inspector.digit = d
	if side := event.PropFloat64("target", "clientWidth"); event.PropFloat64("detail") > 0 && side > 0 {
		c.inspector.column.Set(math.Floor(event.PropFloat64("offsetX")/side*ink.Side) + 1)
		c.inspector.row.Set(math.Floor(event.PropFloat64("offsetY")/side*ink.Side) + 1)
	}
}

func (c *Stage) cursor(d int) vugu.HTML {
	if d != c.inspector.digit || !c.inspector.hasCounts() {
		return ""
	}
	cell := c.inspector.cell()
	outline := ui.Markup(`<rect x="%.1f" y="%.1f" width="1.4" height="1.4"/>`, float64(cell%ink.Side)-0.2, float64(cell/ink.Side)-0.2)
	return `<svg viewBox="0 0 28 28">` + outline + outline + "</svg>" // light on dark, so that it shows on either
}
