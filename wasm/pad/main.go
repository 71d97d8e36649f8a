//go:build js

// Pad paints the 28×28 canvas with Ebitengine, and in a second frame the lab's stage.
//
// It runs in a frame under the page's drawing surface, and is a pure view: the
// app owns all state and input, and sends it the cells whenever they change.
package main

import (
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"bayeslab/models/ink"
	"bayeslab/wasm/scene"
)

// game paints the latest cells. The boot script grants it one frame for each message.
type game struct {
	message []byte // a grid's cells, or the lab's tiles
	tiles   tilePainter
	painter *painter
}

func main() {
	g := new(game)
	window := js.Global()
	window.Call("addEventListener", "message", js.FuncOf(func(_ js.Value, args []js.Value) any {
		if event := args[0]; event.Get("source").Equal(window.Get("parent")) {
			g.message = make([]byte, event.Get("data").Length())
			js.CopyBytesToGo(g.message, event.Get("data"))
		}
		return nil
	}))
	tell(scene.Ready)

	ebiten.SetTPS(ebiten.SyncWithFPS)
	// This returns only if there is no WebGL.
	if err := ebiten.RunGameWithOptions(g, &ebiten.RunGameOptions{InitUnfocused: true, ScreenTransparent: true}); err != nil {
		println("pad:", err.Error())
		tell(scene.NoWebGL)
	}
}

func tell(message string) {
	window := js.Global()
	window.Get("parent").Call("postMessage", message, window.Get("location").Get("origin"))
}

// Update has nothing to do: the state is the app's.
func (*game) Update() error { return nil }

// Draw paints the canvas.
func (g *game) Draw(screen *ebiten.Image) {
	if g.message == nil {
		return
	}
	if g.painter == nil {
		g.painter = newPainter()
		defer tell(scene.Painted)
	}
	if len(g.message) == ink.Cells {
		g.painter.paint(screen, (*ink.Grid)(g.message))
	} else {
		g.tiles.paint(screen, scene.Tiles(g.message))
	}
}

// Layout asks for one pixel for each of the screen's.
func (g *game) Layout(width, height int) (int, int) {
	scale := ebiten.Monitor().DeviceScaleFactor()
	return max(1, int(float64(width)*scale)), max(1, int(float64(height)*scale))
}
