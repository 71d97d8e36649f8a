// Package blob frames the files that Bayeslab stores, so that a foreign,
// damaged or newer one is refused by name before anything parses it.
//
//	format := blob.Format{Name: "digit model", Magic: "BLDM", Version: 1}
//	file := format.Seal(payload)
//	payload, err := format.Open(file)
//
// A file is four bytes of magic, a uint16 version, the payload, and a CRC-32
// (IEEE) of all that comes before it. Integers are little-endian.
package blob

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"

	"bayeslab/models/pause"
)

// The reasons for which Open refuses a file.
var (
	ErrForeign = errors.New("not a Bayeslab")
	ErrDamaged = errors.New("damaged")
	ErrNewer   = errors.New("made by a newer Bayeslab")
)

const versionSize = 2

// Format describes one kind of file.
type Format struct {
	Name    string // what errors call it
	Magic   string // four bytes
	Version uint16 // the version that this program writes
}

// Seal wraps payload in the format's header and checksum.
func (f Format) Seal(payload []byte) []byte {
	file := make([]byte, 0, len(f.Magic)+versionSize+len(payload)+crc32.Size)
	file = append(file, f.Magic...)
	file = binary.LittleEndian.AppendUint16(file, f.Version)
	file = append(file, payload...)
	return binary.LittleEndian.AppendUint32(file, checksum(file))
}

// Open checks file and returns its payload, which shares file's memory.
func (f Format) Open(file []byte) ([]byte, error) {
	if !bytes.HasPrefix(file, []byte(f.Magic)) {
		return nil, fmt.Errorf("%w %s", ErrForeign, f.Name)
	}
	start, end := len(f.Magic)+versionSize, len(file)-crc32.Size
	if end < start {
		return nil, f.Damaged("it is cut short")
	}
	// The version comes before the checksum, which a later format may move.
	if version := f.VersionOf(file); version > f.Version {
		return nil, fmt.Errorf("the %s was %w (format %d; this one reads up to %d)", f.Name, ErrNewer, version, f.Version)
	}
	if checksum(file[:end]) != binary.LittleEndian.Uint32(file[end:]) {
		return nil, f.Damaged("its checksum does not match")
	}
	return file[start:end], nil
}

// VersionOf returns the version of a file that Open has accepted.
func (f Format) VersionOf(file []byte) uint16 { return binary.LittleEndian.Uint16(file[len(f.Magic):]) }

// Damaged returns the error for a file of this format that is broken in the given way.
func (f Format) Damaged(how string) error {
	return fmt.Errorf("the %s is %w: %s", f.Name, ErrDamaged, how)
}

// checksum is CRC-32, a piece at a time.
func checksum(data []byte) (sum uint32) {
	const pieceSize = 64 << 10
	for piece := range slices.Chunk(data, pieceSize) {
		pause.After(len(piece))
		sum = crc32.Update(sum, crc32.IEEETable, piece)
	}
	return sum
}
