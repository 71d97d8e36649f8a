package spam

import (
	_ "embed" // the blobs
	"sync"
)

var (
	//go:embed modern.blob
	modernBlob []byte

	shipped = map[string]func() (*Model, error){
		"modern": sync.OnceValues(func() (*Model, error) { return Decode(modernBlob) }),
		"graham": sync.OnceValues(func() (*Model, error) { return Decode(grahamBlob) }),
	}
)

// Shipped returns the named model that is built into the program.
func Shipped(name string) (*Model, error) {
	if _, err := KindNamed(name); err != nil {
		return nil, err
	}
	return shipped[name]()
}

// SupplyGraham gives graham.blob to a program that was built with the tag lean, which leaves
// it out. It must come before Shipped is asked for that model.
func SupplyGraham(file []byte) { grahamBlob = file }
