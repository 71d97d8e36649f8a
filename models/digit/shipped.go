package digit

import (
	_ "embed"
	"sync"
)

// To ship your own model, put the output of `tools train digit` in the place of this or of pixels.blob.
//
//go:embed strokes.blob
var strokesBlob []byte

var strokesOnce struct {
	sync.Once
	model *Model
	err   error
}

// shippedStrokes is no sync.OnceValues, since decoding a textbook model refers to it.
func shippedStrokes() (*Model, error) {
	strokesOnce.Do(func() { strokesOnce.model, strokesOnce.err = Decode(strokesBlob) })
	return strokesOnce.model, strokesOnce.err
}

var shipped = [...]func() (*Model, error){
	strokes: shippedStrokes,
	pixels:  sync.OnceValues(func() (*Model, error) { return FromBlobs("pixels", nil, pixelsBlob) }),
	binary:  sync.OnceValues(func() (*Model, error) { return FromBlobs("binary", nil, pixelsBlob) }),
}

// Shipped returns the embedded model with one of Names. It is decoded on first use.
func Shipped(name string) (*Model, error) {
	k, err := kindNamed(name)
	if err != nil {
		return nil, err
	}
	return shipped[k]()
}

// FromBlobs returns the model that Shipped would if these two files were the embedded ones.
func FromBlobs(name string, strokesFile, pixelsFile []byte) (*Model, error) {
	k, err := kindNamed(name)
	if err != nil {
		return nil, err
	}
	if k == strokes {
		return Decode(strokesFile)
	}
	m, err := Decode(pixelsFile)
	if err != nil || m.kind == k || m.kind == strokes || m.kind == custom {
		return m, err
	}
	return m.counts.Model(k.settings())
}

// SupplyPixels gives pixels.blob to a program that was built with the tag lean, which leaves
// it out. It must come before Shipped is asked for that model.
func SupplyPixels(file []byte) { pixelsBlob = file }
