package digit

import (
	_ "embed"
	"sync"
)

// To ship your own model, put the output of `tools train digit` in the place of one of these.
var (
	//go:embed strokes.blob
	strokesBlob []byte
	//go:embed pixels.blob
	pixelsBlob []byte // binary is made from the same counts
)

var shipped = [...]func() (*Model, error){
	strokes: sync.OnceValues(func() (*Model, error) { return Decode(strokesBlob) }),
	pixels:  sync.OnceValues(func() (*Model, error) { return decodeTextbook(pixels) }),
	binary:  sync.OnceValues(func() (*Model, error) { return decodeTextbook(binary) }),
}

// Shipped returns the embedded model with one of Names. It is decoded on first use.
func Shipped(name string) (*Model, error) {
	k, err := kindNamed(name)
	if err != nil {
		return nil, err
	}
	return shipped[k]()
}

func decodeTextbook(k kind) (*Model, error) {
	m, err := Decode(pixelsBlob)
	if err != nil || m.kind == k || m.kind == strokes {
		return m, err
	}
	return m.counts.model(k), nil
}
