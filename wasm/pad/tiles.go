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

var chalkOnSlate, slateOnLit = shadesOf(slate, chalk), shadesOf(lit, slate)

// shadesOf returns the pixel for each amount of ink.
func shadesOf(paper, pen color.RGBA) (shades [256][4]byte) {
	for amount := range shades {
		mix := func(from, to uint8) uint8 { return uint8(int(from) + (int(to)-int(from))*amount/255) }
		shades[amount] = [4]byte{mix(paper.R, pen.R), mix(paper.G, pen.G), mix(paper.B, pen.B), 0xff}
	}
	return shades
}

// tilePainter paints the lab's stage from one image, which holds its tiles one below another.
type tilePainter struct {
	strip  *ebiten.Image
	pixels []byte
}

func (p *tilePainter) paint(screen *ebiten.Image, tiles []scene.Tile) {
	if p.strip == nil || p.strip.Bounds().Dy() != len(tiles)*ink.Side {
		p.strip, p.pixels = ebiten.NewImage(ink.Side, len(tiles)*ink.Side), make([]byte, 4*len(tiles)*ink.Cells)
	}
	for i := range tiles {
		shades, pixels := &chalkOnSlate, p.pixels[4*i*ink.Cells:]
		if tiles[i].Wrong {
			shades = &slateOnLit
		}
		for cell, amount := range &tiles[i].Ink {
			*(*[4]byte)(pixels[4*cell:]) = shades[amount]
		}
	}
	p.strip.WritePixels(p.pixels)

	screen.Fill(slate)
	unit := float64(screen.Bounds().Dx()) / scene.StageWidth
	for i := range tiles {
		t := &tiles[i]
		options := ebiten.DrawImageOptions{Filter: ebiten.FilterPixelated}
		scale := float64(t.Side) * unit / ink.Side
		if scale > 2 { // blending would show a line of the next tile
			options.Filter = ebiten.FilterNearest
		}
		options.GeoM.Scale(scale, scale)
		options.GeoM.Translate(float64(t.X)*unit, float64(t.Y)*unit)
		screen.DrawImage(p.strip.SubImage(image.Rect(0, i*ink.Side, ink.Side, (i+1)*ink.Side)).(*ebiten.Image), &options)
	}
}
