package toolchain

import (
	"bytes"
	"encoding/binary"
	"math"
)

// The layout of the runtime's function table since Go 1.20: see pcHeader and _func in its source.
// Another layout has another magic number.
const (
	tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	headerFunctionCount = 8
	headerFileTables    = 40
	headerValueTables   = 56
	headerFunctions     = 64

	funcStackTable = 16
	funcFileTable  = 20 // and then its line table
	funcTableCount = 28
	funcUnit       = 32 // and then its first line
	funcDataCount  = 43
	funcTables     = 44 // and then its data

	// Of a function's numbered tables and data: see internal/abi/symtab.go.
	unsafePointTable, argumentTable = 0, 3 // WebAssembly is never interrupted, so it has no use for the first
	argumentData, liveArgumentData  = 5, 6
)

// dropLineNumbers zeroes the file names, line numbers and layouts of arguments in a program's
// memory, which are 6% of its download. The runtime allows for their absence: a panic's trace still
// names each function, and gives "?:0" as its place.
func dropLineNumbers(memory []byte) {
	start := bytes.Index(memory, []byte(tableMagic))
	if start < 0 || bytes.Count(memory, []byte(tableMagic)) > 1 {
		return
	}
	table := memory[start:]
	number := func(at int) int { return int(binary.LittleEndian.Uint32(table[at:])) }
	functions := number(headerFunctions)
	values := table[number(headerValueTables):functions]

	// Functions share value tables of every kind, so those that the collector needs are copied, and the rest left out.
	needed := make([]byte, len(values))
	keep := func(at int) {
		if offset := number(at); offset != 0 {
			copy(needed[offset:], firstValueTable(values[offset:]))
		}
	}
	for i := range number(headerFunctionCount) {
		f := functions + number(functions+8*i+4)
		keep(f + funcStackTable)
		tables := number(f + funcTableCount)
		for j := range tables {
			if at := f + funcTables + 4*j; j == unsafePointTable || j == argumentTable {
				clear(table[at : at+4])
			} else {
				keep(at)
			}
		}
		for j := range int(table[f+funcDataCount]) {
			if j == argumentData || j == liveArgumentData {
				binary.LittleEndian.PutUint32(table[f+funcTables+4*(tables+j):], math.MaxUint32) // none
			}
		}
		clear(table[f+funcFileTable : f+funcTableCount])
		clear(table[f+funcUnit : f+funcUnit+8])
	}
	copy(values, needed)
	clear(table[number(headerFileTables):number(headerValueTables)])
}

// firstValueTable returns the table that data starts with: pairs of varints, up to a zero.
func firstValueTable(data []byte) []byte {
	end := 0
	for end == 0 || data[end] != 0 {
		for range 2 {
			_, size := binary.Uvarint(data[end:])
			end += size
		}
	}
	return data[:end+1]
}
