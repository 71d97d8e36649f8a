//go:build js

package main

import (
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"bayeslab/models/ink"
)

// The canvas is dark in both themes. The first two match --board and --chalk.
var (
	slate = color.RGBA{0x0d, 0x0f, 0x14, 0xff}
	chalk = color.RGBA{0xf4, 0xf2, 0xec, 0xff}
	rule  = color.RGBA{0x60, 0x68, 0x78, 0xff}
)

// painter draws everything by stretching one white pixel, which Ebitengine batches into one call.
type painter struct{ pixel *ebiten.Image }

func newPainter() *painter {
	p := &painter{pixel: ebiten.NewImage(1, 1)}
	p.pixel.Fill(color.White)
	return p
}

// paint fills each cell with its level of ink, and rules lines between the cells.
func (p *painter) paint(screen *ebiten.Image, cells *ink.Grid) {
	screen.Fill(slate)
	for cell, level := range cells {
		if level > 0 {
			p.rectangle(screen, float64(cell%ink.Side), float64(cell/ink.Side), 1, 1, chalk, float32(level)/(ink.Levels-1))
		}
	}
	pixels := float64(screen.Bounds().Dy())
	hair := math.Max(1, math.Round(pixels/600)) * ink.Side / pixels
	for line := 1.0; line < ink.Side; line++ {
		p.rectangle(screen, line, 0, hair, ink.Side, rule, 0.2)
		p.rectangle(screen, 0, line, ink.Side, hair, rule, 0.2)
	}
}

// rectangle takes its measures in cells.
func (p *painter) rectangle(screen *ebiten.Image, x, y, width, height float64, colour color.RGBA, opacity float32) {
	var options ebiten.DrawImageOptions
	size := screen.Bounds().Size()
	options.GeoM.Scale(width, height)
	options.GeoM.Translate(x, y)
	options.GeoM.Scale(float64(size.X)/ink.Side, float64(size.Y)/ink.Side)
	options.ColorScale.ScaleWithColor(colour)
	options.ColorScale.ScaleAlpha(opacity)
	screen.DrawImage(p.pixel, &options)
}
