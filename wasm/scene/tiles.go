package scene

import "bayeslab/models/ink"

// Tile is one picture of the lab's stage. The lab posts a list of them, which is longer than a grid.
type Tile struct {
	X, Y, Side uint8            // in units, of which the stage is StageWidth wide
	Wrong      bool             // it is a test digit that the model gets wrong
	Ink        [ink.Cells]uint8 // from 0 to 255
}

// StageWidth is in a Tile's units.
const StageWidth = 100

const tileSize = 4 + ink.Cells

// Append adds the tile to a message.
func (t *Tile) Append(message []byte) []byte {
	wrong := byte(0)
	if t.Wrong {
		wrong = 1
	}
	return append(append(message, t.X, t.Y, t.Side, wrong), t.Ink[:]...)
}

// Tiles reads a message that Append has made.
func Tiles(message []byte) (tiles []Tile) {
	for ; len(message) >= tileSize; message = message[tileSize:] {
		tiles = append(tiles, Tile{message[0], message[1], message[2], message[3] == 1, [ink.Cells]uint8(message[4:])})
	}
	return tiles
}
