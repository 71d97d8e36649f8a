package digitdata

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"io/fs"

	"github.com/klauspost/compress/gzip"

	"bayeslab/models/folder"
	"bayeslab/models/say"
)

// A source loads a file by its name, or gives fs.ErrNotExist. An IDX file's labels come from it.
type source func(name string) ([]byte, error)

func load(listed folder.File) (data []byte, err error) {
	file, err := listed.Open()
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // only read
	var size int64
	if file, ok := file.(fs.File); ok {
		if info, err := file.Stat(); err == nil {
			size = info.Size()
		}
	}
	if data, err = readAll(file, size); err != nil || !bytes.HasPrefix(data, []byte("\x1f\x8b")) {
		return data, err
	}
	zipped, err := gzip.NewReader(bytes.NewReader(data))
	if err == nil {
		// The last four bytes give the size, unless the file is cut short; digits shrink by less than 100.
		stated := int64(binary.LittleEndian.Uint32(data[len(data)-4:]))
		data, err = readAll(zipped, min(stated, 100*int64(len(data)), MaxFileSize))
	}
	if err != nil && !errors.Is(err, errTooLarge) {
		return nil, say.Error("digitdata:damaged-gzip", err)
	}
	return data, err
}

// readAll reads r, which is expected to hold about size bytes. Any more come in
// pieces, so that an endless stream is refused before it is copied.
func readAll(r io.Reader, size int64) ([]byte, error) {
	const pieceSize = 4 << 20
	if size > MaxFileSize {
		return nil, errTooLarge
	}
	var pieces [][]byte
	for total, want := int64(0), size+1; total <= MaxFileSize; total, want = total+want, pieceSize {
		piece := bytes.NewBuffer(make([]byte, 0, want+bytes.MinRead))
		n, err := piece.ReadFrom(io.LimitReader(r, want))
		switch pieces = append(pieces, piece.Bytes()); {
		case err != nil:
			return nil, err
		case n < want && len(pieces) == 1:
			return pieces[0], nil
		case n < want && total+n <= MaxFileSize:
			return bytes.Join(pieces, nil), nil
		}
	}
	return nil, errTooLarge
}
