package toolchain

import (
	"encoding/binary"
	"errors"
	"slices"

	"bayeslab/models/blob"
)

// From the WebAssembly specification's binary format.
const (
	preambleSize = 8
	dataSection  = 11
	opConstant   = 0x41
	opEnd        = 0x0b
)

// maxAddress is some times the data of the larger program.
const maxAddress = 32 << 20

// joinSegments rewrites a module's data section as one segment, which fills memory
// just the same but for its line numbers.
//
// Go's linker cuts the data at every short run of zeros, into some 60,000
// segments. That makes the file smaller, but the download 6% larger: zeros
// gzip to nothing, and the segments' addresses do not.
func joinSegments(module []byte) ([]byte, error) {
	joined := slices.Clone(module[:preambleSize])
	for sections := blob.NewReader(module[preambleSize:]); !sections.Done(); {
		id := sections.Bytes(1)[0]
		content := sections.Bytes(sections.Count(1))
		if len(content) == 0 {
			return nil, errors.New("the WebAssembly module is cut short")
		}
		if id == dataSection {
			memory, err := initialMemory(content)
			if err != nil {
				return nil, err
			}
			dropLineNumbers(memory)
			oneSegmentAtZero := []byte{1, 0, opConstant, 0, opEnd}
			content = appendSized(oneSegmentAtZero, memory)
		}
		joined = appendSized(append(joined, id), content)
	}
	return joined, nil
}

// initialMemory returns what a data section writes to memory, from address 0.
func initialMemory(section []byte) (memory []byte, err error) {
	segments := blob.NewReader(section)
	for range segments.Count(1) {
		kind := segments.Bytes(2)
		address := int(segments.Uint(maxAddress)) // signed in the format, which reads alike for an address
		if kind[0] != 0 || kind[1] != opConstant || segments.Bytes(1)[0] != opEnd {
			segments.Fail()
		}
		data := segments.Bytes(segments.Count(1))
		memory = append(memory, make([]byte, max(0, address+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	if !segments.Done() {
		return nil, errors.New("the WebAssembly module's data section is not as Go's linker writes it")
	}
	return memory, nil
}

func appendSized(to, content []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(content))), content...)
}
