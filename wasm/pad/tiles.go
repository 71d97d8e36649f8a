//go:build js

package main

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"bayeslab/models/ink"
	"bayeslab/wasm/scene"
)

// lit matches --lit in the lab's styles.
var lit = color.RGBA{0xf2, 0xd0, 0x5c, 0xff}

// tilePainter paints the lab's stage from one image, which holds its tiles one below another.
type tilePainter struct{ strip *ebiten.Image }

func (p *tilePainter) paint(screen *ebiten.Image, tiles []scene.Tile) {
	if p.strip == nil || p.strip.Bounds().Dy() != len(tiles)*ink.Side {
		p.strip = ebiten.NewImage(ink.Side, len(tiles)*ink.Side)
	}
	pixels := make([]byte, 0, 4*len(tiles)*ink.Cells)
	for i := range tiles {
		paper, pen := slate, chalk
		if tiles[i].Wrong {
			paper, pen = lit, slate
		}
		for _, amount := range &tiles[i].Ink {
			mix := func(from, to uint8) uint8 { return uint8(int(from) + (int(to)-int(from))*int(amount)/255) }
			pixels = append(pixels, mix(paper.R, pen.R), mix(paper.G, pen.G), mix(paper.B, pen.B), 0xff)
		}
	}
	p.strip.WritePixels(pixels)

	screen.Fill(slate)
	unit := float64(screen.Bounds().Dx()) / scene.StageWidth
	for i := range tiles {
		t := &tiles[i]
		options := ebiten.DrawImageOptions{Filter: ebiten.FilterPixelated}
		scale := float64(t.Side) * unit / ink.Side
		options.GeoM.Scale(scale, scale)
		options.GeoM.Translate(float64(t.X)*unit, float64(t.Y)*unit)
		screen.DrawImage(p.strip.SubImage(image.Rect(0, i*ink.Side, ink.Side, (i+1)*ink.Side)).(*ebiten.Image), &options)
	}
}
