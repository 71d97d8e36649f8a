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
	codeSection  = 10
	dataSection  = 11
)

// maxAddress is some times the data of the larger program.
const maxAddress = 32 << 20

// tighten makes a module that Go's linker wrote smaller and faster. It does just the same.
func tighten(module []byte) ([]byte, error) {
	tight := slices.Clone(module[:preambleSize])
	for sections := blob.NewReader(module[preambleSize:]); !sections.Done(); {
		id := sections.Bytes(1)[0]
		content := sections.Bytes(sections.Count(1))
		var err error
		switch {
		case len(content) == 0:
			err = errors.New("the WebAssembly module is cut short")
		case id == codeSection:
			content, err = shortenJumps(content)
		case id == dataSection:
			content, err = joinSegments(content)
		}
		if err != nil {
			return nil, err
		}
		tight = appendSized(append(tight, id), content)
	}
	return tight, nil
}

// joinSegments rewrites a data section as one segment, less the line numbers.
//
// Go's linker cuts the data at every short run of zeros, into some 60,000
// segments. That makes the file smaller, but the download 6% larger: zeros
// gzip to nothing, and the segments' addresses do not.
func joinSegments(section []byte) ([]byte, error) {
	memory, err := initialMemory(section)
	dropLineNumbers(memory)
	oneSegmentAtZero := []byte{1, 0, opConstant, 0, opEnd}
	return appendSized(oneSegmentAtZero, memory), err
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
