//go:build js

package main

import (
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"bayeslab/models/ink"
	"bayeslab/wasm/scene"
)

// The boards are dark in both themes. These match --board, --chalk, --for and --against in the dark one.
var (
	slate         = color.NRGBA{0x0d, 0x0f, 0x14, 0xff}
	chalk         = color.NRGBA{0xf4, 0xf2, 0xec, 0xff}
	rule          = color.NRGBA{0x60, 0x68, 0x78, 0xff}
	forColour     = color.NRGBA{0xff, 0xa2, 0x45, 0xff}
	againstColour = color.NRGBA{0x5c, 0xb3, 0xff, 0xff}
)

// board is a square of the screen.
type board struct {
	screen     *ebiten.Image
	x, y, side float64
}

// painter draws everything by stretching one white pixel, which Ebitengine batches into one call.
type painter struct {
	pixel   *ebiten.Image
	options ebiten.DrawImageOptions
}

func newPainter() *painter {
	p := &painter{pixel: ebiten.NewImage(1, 1)}
	p.pixel.Fill(color.White)
	return p
}

func (p *painter) paint(b board, grid *ink.Grid, marks []scene.Mark) {
	p.rectangle(b, 0, 0, ink.Side, ink.Side, slate, 1)
	brightest := 1.0
	if len(marks) > 0 {
		brightest = 0.45 // leaves the colours room
	}
	p.tintZones(b, marks)
	for cell, level := range grid {
		if level > 0 {
			p.rectangle(b, float64(cell%ink.Side), float64(cell/ink.Side), 1, 1, chalk, brightest*float64(level)/(ink.Levels-1))
		}
	}
	hair := math.Max(1, math.Round(b.side/600)) * ink.Side / b.side
	for line := 1.0; line < ink.Side; line++ {
		p.rectangle(b, line, 0, hair, ink.Side, rule, 0.2)
		p.rectangle(b, 0, line, ink.Side, hair, rule, 0.2)
	}
	for _, mark := range marks {
		p.mark(b, mark)
	}
}

// tintZones colours each area that has edges by the sum of their evidence.
func (p *painter) tintZones(b board, marks []scene.Mark) {
	sums, largest := map[scene.Area]int{}, 1
	for _, m := range marks {
		if m.Direction >= 0 {
			sums[m.Area] += int(m.Weight)
		}
	}
	for _, sum := range sums {
		largest = max(largest, sum, -sum)
	}
	for a, sum := range sums {
		opacity := 0.5 * math.Pow(math.Abs(float64(sum))/float64(largest), 0.8)
		p.rectangle(b, float64(a.Left), float64(a.Top), float64(a.Right-a.Left), float64(a.Bottom-a.Top), colourOf(sum), opacity)
	}
}

func colourOf(weight int) color.NRGBA {
	if weight < 0 {
		return againstColour
	}
	return forColour
}

// mark shows a cell's evidence as a square, and an edge's as a ray in its direction. Both grow with its weight.
func (p *painter) mark(b board, m scene.Mark) {
	if m.Weight == 0 {
		return
	}
	colour := colourOf(int(m.Weight))
	strength := math.Sqrt(math.Abs(float64(m.Weight)) / scene.MaxWeight)
	x, y := float64(m.Left+m.Right)/2, float64(m.Top+m.Bottom)/2
	if m.Direction < 0 {
		side := 0.9 * strength
		p.rectangle(b, x-side/2, y-side/2, side, side, colour, 1)
		return
	}
	var shape ebiten.GeoM
	thickness := 0.12 + 0.36*strength
	shape.Scale(strength*float64(m.Right-m.Left)*0.42, thickness)
	shape.Translate(0.35, -thickness/2)
	shape.Rotate(float64(m.Direction) * math.Pi / 4)
	shape.Translate(x, y)
	p.fill(b, shape, colour, 0.45+0.55*strength)
}

// rectangle takes its measures in cells.
func (p *painter) rectangle(b board, x, y, width, height float64, colour color.NRGBA, opacity float64) {
	var shape ebiten.GeoM
	shape.Scale(width, height)
	shape.Translate(x, y)
	p.fill(b, shape, colour, opacity)
}

func (p *painter) fill(b board, shape ebiten.GeoM, colour color.NRGBA, opacity float64) {
	shape.Scale(b.side/ink.Side, b.side/ink.Side)
	shape.Translate(b.x, b.y)
	p.options.GeoM = shape
	p.options.ColorScale.Reset()
	p.options.ColorScale.Scale(float32(colour.R)/255, float32(colour.G)/255, float32(colour.B)/255, 1)
	p.options.ColorScale.ScaleAlpha(float32(opacity))
	b.screen.DrawImage(p.pixel, &p.options)
}
