package blob

import "encoding/binary"

// Reader takes values from the front of a payload. Once the payload runs out or
// a value is out of range, every call returns zero and Done reports false, so a
// decoder checks once, at its end.
type Reader struct {
	rest   []byte
	failed bool
}

// NewReader returns a Reader over payload.
func NewReader(payload []byte) *Reader { return &Reader{rest: payload} }

// Uint reads a varint, as binary.AppendUvarint writes it, of at most limit.
func (r *Reader) Uint(limit uint64) uint64 {
	value, size := binary.Uvarint(r.rest)
	if size <= 0 || value > limit {
		r.Fail()
		return 0
	}
	r.rest = r.rest[size:]
	return value
}

// Count reads the number of items that follow, each at least itemSize bytes
// long. The payload's own length bounds it, so it is safe to allocate by.
func (r *Reader) Count(itemSize int) int {
	return int(r.Uint(uint64(len(r.rest) / itemSize)))
}

// Bytes reads n bytes, which share the payload's memory.
func (r *Reader) Bytes(n int) []byte {
	if n > len(r.rest) {
		r.Fail()
		return make([]byte, n)
	}
	taken := r.rest[:n:n]
	r.rest = r.rest[n:]
	return taken
}

// Fail marks the payload as broken.
func (r *Reader) Fail() { r.rest, r.failed = nil, true }

// Done reports whether the payload was sound and has been read to its end.
func (r *Reader) Done() bool { return !r.failed && len(r.rest) == 0 }
