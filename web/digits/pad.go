package digits

import (
	"fmt"
	"image"
	"slices"

	"github.com/vugu/vugu"

	"bayeslab/models/ink"
	"bayeslab/models/say"
	"bayeslab/web/ui"
)

// placement lays a part of a picture in the middle of the pad.
type placement struct {
	scale  float64   // the pad's units to a pixel
	origin ink.Point // where the picture's corner falls
}

func (s sketch) place(part image.Rectangle) placement {
	const margin = 16 // leaves room for the crop's corners
	scale := min((s.width()-2*margin)/float64(part.Dx()), (PadSide-2*margin)/float64(part.Dy()))
	middle := ink.BoxOf(part).Centre()
	return placement{scale, ink.Point{X: s.width()/2 - middle.X*scale, Y: PadSide/2 - middle.Y*scale}}
}

func (p placement) onPad(box ink.Box) ink.Box { return box.Scaled(p.scale, p.origin) }

func (p placement) pixelAt(at ink.Point) image.Point {
	return image.Pt(int((at.X-p.origin.X)/p.scale), int((at.Y-p.origin.Y)/p.scale))
}

// shownPart is the part of the photo that was read, or all of it while it is being cropped.
func (c *View) shownPart() image.Rectangle {
	if c.Crop.on {
		return c.sketch.photo.picture.Bounds()
	}
	return c.sketch.photo.part
}

// placement takes the reading's boxes to the pad, where those of strokes already are.
func (c *View) placement() placement {
	if c.sketch.photo == nil {
		return placement{scale: 1}
	}
	return c.sketch.place(c.shownPart())
}

// digitBox returns a box around a digit of the reading, on the pad.
func (c *View) digitBox(index int) ink.Box {
	box := c.placement().onPad(c.reading.Digits[index].Box)
	margin := 6 + box.Size()/25
	return ink.Box{Min: ink.Point{X: box.Min.X - margin, Y: box.Min.Y - margin}, Max: ink.Point{X: box.Max.X + margin, Y: box.Max.Y + margin}}
}

func (s sketch) viewBox() string { return fmt.Sprintf("0 0 %.0f %d", s.width(), PadSide) }

// extent writes a box as the attributes of an SVG element.
func extent(b ink.Box) vugu.HTML {
	return ui.Markup(`x="%.1f" y="%.1f" width="%.1f" height="%.1f"`, b.Min.X, b.Min.Y, b.Width(), b.Height())
}

// strokesApart parts the finished strokes from the one being drawn, so that only that one is redrawn as the pen moves.
func (c *View) strokesApart() (dry, wet sketch) {
	dry, wet = c.sketch, c.sketch
	finished := len(c.sketch.strokes)
	if c.pen.drawing {
		finished--
	}
	dry.strokes, wet.strokes = c.sketch.strokes[:finished], c.sketch.strokes[finished:]
	return dry, wet
}

func (c *View) wetInkPicture() vugu.HTML {
	_, wet := c.strokesApart()
	return strokePicture(wet)
}

// inkPicture draws the finished strokes, or the photo.
func (c *View) inkPicture() vugu.HTML {
	p := c.sketch.photo
	if p == nil {
		dry, _ := c.strokesApart()
		return strokePicture(dry)
	}
	part, whole := c.shownPart(), extent(ink.BoxOf(p.picture.Bounds()))
	if cells, isGrid := p.picture.(*gridPicture); isGrid {
		return ui.Markup(`<svg class="photo" viewBox="%s"><svg %s>%s</svg></svg>`, c.sketch.viewBox(), extent(c.placement().onPad(ink.BoxOf(part))), ui.GridPicture((*ink.Grid)(cells)))
	}
	return ui.Markup(`<svg class="photo" viewBox="%s"><svg %s viewBox="%d %d %d %d"><rect %s/><image %s href="%s"/></svg></svg>`,
		c.sketch.viewBox(), extent(c.placement().onPad(ink.BoxOf(part))), part.Min.X, part.Min.Y, part.Dx(), part.Dy(), whole, whole, p.picture.URL())
}

func strokePicture(s sketch) vugu.HTML { return ui.StrokePicture(s.strokes, s.viewBox()) }

// boxesPicture shows how the ink was cut into digits. A lone drawn digit needs no box.
func (c *View) boxesPicture() vugu.HTML {
	if c.sketch.photo == nil && len(c.reading.Digits) < 2 {
		return ""
	}
	svg := ui.Markup(`<svg class="boxes" viewBox="%s">`, c.sketch.viewBox())
	for i := range c.reading.Digits {
		svg += ui.Markup(`<rect data-chosen="%t" rx="6" %s/>`, i == c.subject.index, extent(c.digitBox(i)))
	}
	return svg + "</svg>"
}

// showsEvidence reports whether the evidence is painted on the pad itself, as it is over a digit that the visitor has pressed.
func (c *View) showsEvidence() bool {
	return c.pressed && c.chosen == c.subject.index && !c.subject.blank() && !c.Crop.on && c.explains()
}

func (c *View) evidencePicture() vugu.HTML {
	if !c.showsEvidence() {
		return ""
	}
	frame := c.placement().onPad(c.reading.Digits[c.chosen].Frame)
	return ui.Markup(`<svg class="pressed" viewBox="%s"><svg %s>%s</svg></svg>`, c.sketch.viewBox(), extent(frame), paint(c.subject.reasons, nil))
}

func (c *View) hint() string {
	switch {
	case c.Crop.on:
		return say.Text("digits:hint-crop")
	case c.showsEvidence():
		return say.Text("digits:hint-colours", c.subject.winner(), c.subject.rival)
	case c.canvasProblem != "" && c.hasCells() && !c.Blank():
		return c.canvasProblem
	case slices.ContainsFunc(c.batch, c.shows):
		return say.Text("digits:hint-batch", slices.IndexFunc(c.batch, c.shows)+1, len(c.batch))
	case c.sketch.sample != nil:
		return say.Text("digits:hint-sample")
	case !c.Blank():
		return ""
	case c.sketch.wide:
		return say.Text("digits:hint-number")
	}
	return say.Text("digits:hint-digit")
}
