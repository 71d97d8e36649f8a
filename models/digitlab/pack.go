package digitlab

import (
	"bytes"
	"compress/gzip"
	"io"

	"bayeslab/models/digit"
	"bayeslab/models/ink"
	"bayeslab/models/say"
)

// Example is a grid, and the digit that it shows.
type Example struct {
	Label uint8
	Grid  ink.Grid
}

// packedSize is that of a label and a grid, with two cells to a byte.
const packedSize = 1 + ink.Cells/2

var errDamaged = say.Error("lab:damaged-data")

// Pack returns examples as a gzip file, compressed at one of that package's levels.
func Pack(examples []Example, level int) ([]byte, error) {
	plain := make([]byte, 0, len(examples)*packedSize)
	for i := range examples {
		e := &examples[i]
		plain = append(plain, e.Label)
		for cell := 0; cell < ink.Cells; cell += 2 {
			plain = append(plain, e.Grid[cell]<<4|e.Grid[cell+1])
		}
	}
	var file bytes.Buffer
	zipper, err := gzip.NewWriterLevel(&file, level)
	if err != nil {
		return nil, err
	}
	if _, err := zipper.Write(plain); err != nil {
		return nil, err
	}
	err = zipper.Close()
	return file.Bytes(), err
}

// Unpack reads what Pack wrote of at most PartSize examples.
func Unpack(file []byte) ([]Example, error) {
	unzipper, err := gzip.NewReader(bytes.NewReader(file))
	if err != nil {
		return nil, errDamaged
	}
	var plain bytes.Buffer
	plain.Grow(PartSize*packedSize + bytes.MinRead)
	if _, err := plain.ReadFrom(io.LimitReader(unzipper, PartSize*packedSize+1)); err != nil || plain.Len()%packedSize != 0 {
		return nil, errDamaged
	}
	examples := make([]Example, plain.Len()/packedSize)
	for i := range examples {
		e, packed := &examples[i], plain.Next(packedSize)
		if e.Label = packed[0]; e.Label >= digit.Digits {
			return nil, errDamaged
		}
		for j, two := range packed[1:] {
			if two != 0 {
				e.Grid[2*j], e.Grid[2*j+1] = two>>4%ink.Levels, two%ink.Levels
			}
		}
	}
	return examples, nil
}
