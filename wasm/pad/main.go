//go:build js

// Pad paints the drawing's cells, the model's view and the evidence with Ebitengine.
//
// It runs in a frame under the page's drawing surface, and is a pure view: the
// app owns all state and input, and sends it a scene.Scene whenever that changes.
package main

import (
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"bayeslab/wasm/scene"
)

// game paints the latest scene. The boot script grants it one frame for each.
type game struct {
	scene   *scene.Scene
	painter *painter
}

func main() {
	g := new(game)
	window := js.Global()
	window.Call("addEventListener", "message", js.FuncOf(func(_ js.Value, args []js.Value) any {
		if event := args[0]; event.Get("source").Equal(window.Get("parent")) {
			data := make([]byte, event.Get("data").Length())
			js.CopyBytesToGo(data, event.Get("data"))
			g.scene = scene.Decode(data)
		}
		return nil
	}))
	tell(scene.Ready)

	ebiten.SetTPS(ebiten.SyncWithFPS)
	// This returns only if there is no WebGL. The boot script then tells the app.
	if err := ebiten.RunGameWithOptions(g, &ebiten.RunGameOptions{InitUnfocused: true, ScreenTransparent: true}); err != nil {
		println("pad:", err.Error())
	}
}

func tell(message string) {
	window := js.Global()
	window.Get("parent").Call("postMessage", message, window.Get("location").Get("origin"))
}

// Update has nothing to do: the state is the app's.
func (*game) Update() error { return nil }

// Draw paints the two boards, which stand at the two ends of the frame, side by side or one above the other.
func (g *game) Draw(screen *ebiten.Image) {
	if g.scene == nil {
		return
	}
	if g.painter == nil {
		g.painter = newPainter()
		defer tell(scene.Painted)
	}
	size := screen.Bounds().Size()
	side := min(size.X, size.Y)
	g.painter.paint(board{screen, 0, 0, float64(side)}, &g.scene.Canvas, nil)
	g.painter.paint(board{screen, float64(size.X - side), float64(size.Y - side), float64(side)}, &g.scene.Seen, g.scene.Marks)
}

// Layout asks for one pixel for each of the screen's.
func (g *game) Layout(width, height int) (int, int) {
	scale := ebiten.Monitor().DeviceScaleFactor()
	return max(1, int(float64(width)*scale)), max(1, int(float64(height)*scale))
}
