// Package blob frames the files that Bayeslab stores, so that a foreign,
// damaged or newer one is refused by name before anything parses it.
//
//	format := blob.Format{Name: "blob:digit-model", Magic: "BLDM", Version: 1}
//	file := format.Seal(payload)
//	payload, err := format.Open(file)
//
// A file is four bytes of magic, a uint16 version, the payload, and a CRC-32
// (IEEE) of all that comes before it. Integers are little-endian.
package blob

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"slices"

	"bayeslab/models/pause"
	"bayeslab/models/say"
)

// The reasons for which Open refuses a file.
var (
	ErrForeign = say.Error("blob:foreign")
	ErrDamaged = say.Error("blob:damaged")
	ErrNewer   = say.Error("blob:newer")
)

const versionSize = 2

// Format describes one kind of file.
type Format struct {
	Name    say.Key // what errors call it
	Magic   string  // four bytes
	Version uint16  // the version that this program writes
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
		return nil, say.Error("blob:foreign-kind", ErrForeign, f.Name)
	}
	start, end := len(f.Magic)+versionSize, len(file)-crc32.Size
	if end < start {
		return nil, f.Damaged(say.Text("blob:short"))
	}
	// The version comes before the checksum, which a later format may move.
	if version := f.VersionOf(file); version > f.Version {
		return nil, say.Error("blob:newer-kind", ErrNewer, f.Name, version, f.Version)
	}
	if checksum(file[:end]) != binary.LittleEndian.Uint32(file[end:]) {
		return nil, f.Damaged(say.Text("blob:checksum"))
	}
	return file[start:end], nil
}

// VersionOf returns the version of a file that Open has accepted.
func (f Format) VersionOf(file []byte) uint16 { return binary.LittleEndian.Uint16(file[len(f.Magic):]) }

// Damaged returns the error for a file of this format that is broken in the given way.
func (f Format) Damaged(how string) error {
	return say.Error("blob:damaged-kind", ErrDamaged, f.Name, how)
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
