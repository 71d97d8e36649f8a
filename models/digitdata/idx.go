package digitdata

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"bayeslab/models/ink"
	"bayeslab/models/say"
)

// An IDX file of bytes starts with idxMagic, the number of its dimensions, and
// the size of each as a big-endian uint32.
const idxMagic = "\x00\x00\x08"

var errLabelsOnly = say.Error("digitdata:only-labels")

func (s source) parseIDX(name string, data []byte) ([]Item, error) {
	shape, values, err := openIDX(data)
	switch {
	case err != nil:
		return nil, err
	case len(shape) == 1:
		return nil, errLabelsOnly
	case len(shape) != 3 || shape[1] != ink.Side || shape[2] != ink.Side:
		return nil, say.Error("digitdata:shape", shape[1:])
	case shape[0] > MaxItems:
		return nil, errTooMany
	}
	labels, err := s.labelsBeside(name, int(shape[0]))
	if err != nil {
		return nil, err
	}
	items := make([]Item, shape[0])
	Each(len(items), func(i int) {
		item := &items[i]
		item.Name, item.Label = numbered(name, i+1), NoLabel
		if item.Grid, item.Err = gridOfBytes((*[ink.Cells]byte)(values[i*ink.Cells:])); item.Err == nil && labels != nil {
			item.Label, item.Err = parseLabel(fmt.Sprint(labels[i]))
		}
	})
	return items, nil
}

// openIDX returns a file's dimensions, and its values once their number agrees.
func openIDX(data []byte) (shape []uint32, values []byte, err error) {
	header, isIDX := bytes.CutPrefix(data, []byte(idxMagic))
	if !isIDX || len(header) == 0 || header[0] == 0 {
		return nil, nil, say.Error("digitdata:not-idx")
	}
	shape = make([]uint32, header[0])
	size, err := binary.Decode(header[1:], binary.BigEndian, shape)
	if err != nil {
		return nil, nil, say.Error("digitdata:short-idx")
	}
	values, promised := header[1+size:], 1.0
	for _, n := range shape {
		promised *= float64(n)
	}
	if promised != float64(len(values)) {
		return nil, nil, say.Error("digitdata:damaged-idx", fmt.Sprintf("%.0f", promised), fmt.Sprint(len(values)))
	}
	return shape, values, nil
}

// labelsBeside returns the labels for an images file with a name like MNIST's,
// or nil if there is no such file.
func (s source) labelsBeside(images string, count int) ([]byte, error) {
	folder, base := filepath.Split(strings.TrimSuffix(images, ".gz"))
	name := strings.NewReplacer("images", "labels", "idx3", "idx1").Replace(base)
	if name == base {
		return nil, nil
	}
	data, err := s(folder + name)
	if errors.Is(err, fs.ErrNotExist) {
		name += ".gz"
		data, err = s(folder + name)
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var labels []byte
	if err == nil {
		_, labels, err = openIDX(data)
	}
	if err != nil {
		return nil, say.Error("digitdata:labels", name, err)
	}
	if len(labels) != count {
		return nil, say.Error("digitdata:label-count", count, name, len(labels))
	}
	return labels, nil
}
